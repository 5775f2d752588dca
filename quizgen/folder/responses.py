"""Makes the blank file of responses for a quiz's folder."""

from pathlib import Path

from quizgen.folder.file_names import RESPONSES_FILE, SPARE_RESPONSES_FILE
from quizgen.folder.writer import is_edited
from quizgen.model.quiz import Quiz
from quizgen.tabular.writer import csv_bytes


def blank_responses(quiz: Quiz, stored: Quiz | None, folder: Path) -> dict[str, bytes]:
    """A responses file that someone has written in stays where it is, and a changed blank one goes beside it."""
    blank, names = _blank_file(quiz), (RESPONSES_FILE, SPARE_RESPONSES_FILE)
    edited = {name: (folder / name).read_bytes() for name in names if is_edited(folder, name)}
    earlier_blanks = [_blank_file(stored), _blank_file(stored, with_code=False)] if stored and edited else []
    replaceable = [name for name in names if name not in edited or edited[name] in (blank, *earlier_blanks)]
    if not replaceable or (RESPONSES_FILE not in replaceable and blank in earlier_blanks):
        return {}
    return {name: blank for name in replaceable if name == replaceable[0] or (folder / name).exists()}


def _blank_file(quiz: Quiz, *, with_code: bool = True) -> bytes:
    """`with_code` is false to recognise a blank file of format 1, which no checksum vouches for."""
    papers = [paper for paper in quiz.variants if not paper.retired]
    columns = {"student": [paper.student for paper in papers]}
    if any(paper.id for paper in papers):
        columns["id"] = [paper.id for paper in papers]
    if len(quiz.variants) > 1:
        columns["variant"] = [str(paper.number) for paper in papers]
    columns |= {part.label: [""] * len(papers) for problem in quiz.variants[0].problems for part in problem.parts}
    if with_code:
        columns["quiz"] = [quiz.code] * len(papers)
    return csv_bytes([list(columns), *zip(*columns.values(), strict=True)])
