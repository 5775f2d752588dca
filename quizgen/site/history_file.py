"""Exporting and importing the history. Its pages belong to no blueprint, so they open even if it is damaged."""

from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from flask import Flask, current_app, request, send_file, url_for
from werkzeug.wrappers import Response

from quizgen.errors import QuizgenError
from quizgen.practice.database import HISTORY_FILE, HistoryError, NewerHistoryError
from quizgen.practice.history import History
from quizgen.web.pages import go_to, history, one_of, page

_MOST_MEGABYTES = 200
_MOST_REPLACED = 3


def add_pages(app: Flask) -> None:
    app.config["MAX_CONTENT_LENGTH"] = _MOST_MEGABYTES * 1_000_000
    app.before_request_funcs[None].insert(0, _check_if_changed)
    app.add_url_rule("/history", "history", _show)
    for name, view in (("export", _export), ("import", _import), ("undo", _undo)):
        app.add_url_rule(f"/history/{name}", f"{name}_history", view, methods=["POST"])


def check_before_use(app: Flask) -> None:
    app.config["IS_HISTORY_UNCHECKED"] = True


def _check_if_changed() -> None:
    if request.blueprint and current_app.config.get("IS_HISTORY_UNCHECKED"):
        History(history().path)
        current_app.config["IS_HISTORY_UNCHECKED"] = False


def _show(error: str = "") -> str:
    return page(
        "site/history.html",
        problems=_problems_in(history().path),
        replaced=[_problems_in(path) for path in _replaced_histories()],
        most_replaced=_MOST_REPLACED,
        is_replaced="replaced" in request.args,
        error=error,
    )


def _export() -> Response:
    content = BytesIO(_current_contents())
    return send_file(content, "application/octet-stream", as_attachment=True, download_name=HISTORY_FILE)


def _import() -> Response | tuple[str, int]:
    content = request.files["file"].read()
    try:
        _require_a_history(content)
    except QuizgenError as refusal:
        return _show(f"{refusal} Nothing was changed."), 400
    return _replace_with(content)


def _undo() -> Response:
    return _replace_with(_replaced_histories()[one_of("place", range(len(_replaced_histories())))].read_bytes())


def _require_a_history(content: bytes) -> None:
    if not content:
        raise QuizgenError("That file is empty.")
    with TemporaryDirectory() as folder:
        trial = Path(folder, HISTORY_FILE)
        trial.write_bytes(content)
        try:
            History(trial)
        except NewerHistoryError as error:
            raise QuizgenError("That history is from a newer quizgen than this site has.") from error
        except HistoryError as error:
            raise QuizgenError(
                f"That file is not a quizgen history, or is damaged. Choose a {HISTORY_FILE}."
            ) from error


def _replace_with(content: bytes) -> Response:
    """Several of the histories that were replaced are kept, so that a second wrong import loses nothing either."""
    newest_first = dict.fromkeys([content, _current_contents(), *(path.read_bytes() for path in _replaced_histories())])
    for path, kept in zip([history().path, *_paths_for_replaced()], newest_first, strict=False):
        path.write_bytes(kept)
    check_before_use(current_app)
    return go_to(url_for("history", replaced=1))


def _current_contents() -> bytes:
    if not history().path.exists():
        with history().writing():
            pass
    return history().path.read_bytes()


def _paths_for_replaced() -> list[Path]:
    return [history().path.with_name(f"replaced-{place}.sqlite") for place in range(_MOST_REPLACED)]


def _replaced_histories() -> list[Path]:
    return [path for path in _paths_for_replaced() if path.exists()]


def _problems_in(path: Path) -> int | None:
    """None if the history cannot be read."""
    try:
        with History(path).reading() as transaction:
            return transaction.learner.problems_finished
    except HistoryError:
        return None
