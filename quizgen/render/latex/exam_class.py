"""Plain source in LaTeX's exam class, to paste into one's own exam. It holds the answers too, hidden."""

from quizgen.model.quiz import Quiz
from quizgen.progress import OnProgress
from quizgen.render import sheets
from quizgen.render.fit import frame_of
from quizgen.render.formats import FORMATS
from quizgen.render.header import header_lines, student_fields
from quizgen.render.latex.booklets import LatexSetter, document
from quizgen.render.leeway import leeway
from quizgen.render.quiz_facts import is_exam, papers_in_use, points_of
from quizgen.render.statistical_tables import table_pages


def files(quiz: Quiz, advance: OnProgress) -> list[bytes]:
    source = document(
        FORMATS["latex-exam"][0],
        quiz,
        "exam_preamble.tex",
        "exam.tex",
        papers=papers_in_use(quiz),
        setter=LatexSetter(),
        sheets=sheets,
        header_lines=header_lines,
        fields=student_fields(quiz),
        points=list(map(_whole_and_half, points_of(quiz))),
        leeway=leeway,
        tables=table_pages(LatexSetter(), frame_of(quiz.sheet)) if is_exam(quiz) else (),
    )
    advance(len(quiz.variants))
    return [source]


def _whole_and_half(points: float) -> tuple[str, bool]:
    """The number to print, and whether a half follows it: the class can add up whole points and halves only."""
    return (f"{int(points) or ''}", True) if points % 1 == 0.5 else (f"{points:.10g}", False)
