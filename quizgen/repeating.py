"""Recognises a `generate` command that repeats the one that made a folder, so that its papers are kept."""

from contextlib import suppress
from pathlib import Path

from msgspec.structs import fields, replace

from quizgen.errors import QuizgenError
from quizgen.folder.saved import FORCE_ADVICE, OUTPUT_FOLDER
from quizgen.maths.prose import listed
from quizgen.model import store
from quizgen.model.enrolment import matches
from quizgen.model.plan import Recipe
from quizgen.model.quiz import Quiz, QuizOf, StoredProblem
from quizgen.progress import OnProgress
from quizgen.request import Request
from quizgen.revising import with_roster


def folder_of_same_quiz(request: Request) -> Path | None:
    """With no --out, only the seed can show that a command is a repeat."""
    found = []
    for path in sorted(OUTPUT_FOLDER.glob(f"*/{store.QUIZ_FILE}")) if request.seed_was_given else ():
        with suppress(QuizgenError):
            outline = store.load_outline(path)
            if not _difference_in_words(request, outline):
                found.append((_students_in_common(request, outline), path.parent))
    return max(found)[1] if found else None


def quiz_after_repeat(request: Request, stored: Quiz, folder: Path, advance: OnProgress) -> tuple[Quiz, list[str]]:
    """The folder's quiz as a repeat of its command leaves it, with notes. Any other command is refused."""
    if difference := _difference_in_words(request, stored):
        raise QuizgenError(
            f"{folder} holds a different quiz ({stored.code}), which may be in print: {difference}. {FORCE_ADVICE} "
            "To change only who sits it, use `quizgen roster`."
        )
    if not request.students and request.nameless < len(stored.variants):
        lost = stored.variants[request.nameless].number
        raise QuizgenError(f"{folder} holds variant {lost}, which this would lose. {FORCE_ADVICE}")
    assert stored.recipe is not None
    # An option that is merely repeated must not undo what `render` has saved since.
    earlier, asked = dict(stored.recipe.sheet_options), dict(request.recipe.sheet_options)
    sheet = replace(stored.sheet, **{name: value for name, value in asked.items() if earlier.get(name) != value})
    kept = [name for name, value in asked.items() if getattr(sheet, name) != value]
    recipe = replace(stored.recipe, sheet_options=tuple(sorted((earlier | asked).items())))
    quiz = replace(stored, sheet=sheet, recipe=recipe)
    quiz = with_roster(quiz, request.students, request.nameless, request.own_kinds, advance)
    return quiz, [f"Kept the {listed(kept)} that `quizgen render` saved. Use it to change that."] if kept else []


def _difference_in_words(request: Request, stored: QuizOf[StoredProblem]) -> str:
    """Why the request is not for the stored quiz. It is empty if the request is a repeat."""
    if stored.recipe is None:
        return "it was made from your own table or data"
    if dict(request.notation) != stored.notation:
        return "it differs in its notation"
    ignored = {"sheet_options"} if request.seed_was_given else {"sheet_options", "seed"}
    names = [field.name for field in fields(Recipe) if field.name not in ignored]
    if differing := [name for name in names if getattr(request.recipe, name) != getattr(stored.recipe, name)]:
        words = {"like": "problems", "minutes_each": "exam"}
        return f"it differs in its {listed(list(dict.fromkeys(words.get(name, name) for name in differing)))}"
    if any(paper.student for paper in stored.variants):
        return "" if _students_in_common(request, stored) else "it was made for other students"
    if not (request.students or request.seed_was_given or request.nameless > len(stored.variants)):
        return "it was drawn from another seed"
    return ""


def _students_in_common(request: Request, stored: QuizOf[StoredProblem]) -> int:
    return len(matches([paper.owner for paper in stored.variants], request.students))
