"""Making a set, and its sheets to print."""

from io import BytesIO

from flask import Blueprint, request, send_file, url_for
from msgspec.structs import replace
from werkzeug.datastructures import MultiDict
from werkzeug.wrappers import Response

from quizgen.errors import QuizgenError
from quizgen.model.quiz import Sheet
from quizgen.model.store import QUIZ_FILE, encode
from quizgen.practice import sets
from quizgen.practice.history import NotFoundError
from quizgen.render.formats import FORMATS, render_files
from quizgen.request import Request, generate_quiz, validate_request
from quizgen.validation import checked_sheet
from quizgen.web.pages import go_to, history, is_site, page
from quizgen.web.sets import quiz_with

pages = Blueprint("sheets", __name__, url_prefix="/sheets")

# A page has no progress bar, so it takes on only what is done in seconds.
_MOST_PROBLEMS = 1000
_MEDIA = {"pdf": "application/pdf", "html": "text/html", "json": "application/json"}


@pages.get("/new")
def form() -> str:
    return _form(MultiDict())


@pages.post("/new")
def make() -> Response | tuple[str, int]:
    try:
        quiz = generate_quiz(_request_from(request.form))
    except QuizgenError as refusal:
        return _form(request.form, str(refusal)), 400
    with history().writing() as transaction:
        sets.keep(transaction, quiz)
    return go_to(url_for("sets.show", code=quiz.code))


@pages.post("/<code>")
def retitle(code: str) -> Response:
    with history().writing() as transaction:
        if not (quiz := sets.kept_quiz(transaction, code)):
            raise NotFoundError("Only a set that was made on this page can be changed here.")
        sets.keep(transaction, replace(quiz, sheet=checked_sheet(replace(quiz.sheet, **_sheet_changes(request.form)))))
    return go_to(url_for("sets.show", code=code))


@pages.get(f"/<code>/<any{(*FORMATS['pdf'], *FORMATS['html'], QUIZ_FILE)}:name>")
def download(code: str, name: str) -> Response:
    with history().reading() as transaction:
        quiz = quiz_with(transaction, code)
    suffix = name.partition(".")[2]
    if suffix == "pdf" and is_site():
        raise NotFoundError("This site cannot make PDFs. The set’s page offers the same sheets as web pages to print.")
    content = encode(quiz) if name == QUIZ_FILE else render_files(quiz, [suffix])[name]
    return send_file(BytesIO(content), _MEDIA[suffix], as_attachment=True, download_name=f"{code}-{name}")


def _form(sent: MultiDict[str, str], error: str = "") -> str:
    with history().reading() as transaction:
        chosen = transaction.preferences()
    defaults = {"count": "10", "variants": "1", "style": chosen.style, "convention": chosen.convention}
    fields = MultiDict(defaults | {"level": "", "title": "", "paper": Sheet().paper, "formulas": "shown"})
    for name, values in sent.lists():
        fields.setlist(name, values)
    return page("new_set.html", fields=fields, error=error)


def _sheet_changes(fields: MultiDict[str, str]) -> dict[str, object]:
    changes: dict[str, object] = {name: fields[name] for name in ("title", "paper") if fields.get(name, "").strip()}
    if "formulas" in fields:
        changes["formulas"] = fields["formulas"] == "shown"
    return changes


def _request_from(fields: MultiDict[str, str]) -> Request:
    count, variants = (_whole_number(fields, name) for name in ("count", "variants"))
    if count * variants > _MOST_PROBLEMS:
        raise QuizgenError(f"This page makes up to {_MOST_PROBLEMS:,} problems in all. For more, use quizgen generate.")
    return validate_request(
        count=count,
        kinds=fields.getlist("kind"),
        topics=fields.getlist("topic"),
        exam=fields.get("exam"),
        level=[level for level in fields.getlist("level") if level],
        style=fields.get("style"),
        convention=fields.get("convention"),
        variants=variants,
        sheet=_sheet_changes(fields),
    )


def _whole_number(fields: MultiDict[str, str], name: str) -> int:
    number = fields.get(name, type=int)
    if number is None:
        raise QuizgenError(f"Give a whole number for the {name}.")
    return number
