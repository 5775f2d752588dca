"""The PDF format. A long file is set in batches, side by side, which bounds memory and uses every core."""

from collections.abc import Iterable, Iterator
from concurrent.futures import Future
from functools import partial
from itertools import chain

from quizgen.model.quiz import Quiz
from quizgen.progress import OnProgress
from quizgen.render import sheets
from quizgen.render.answer_keys import AnswerKeys
from quizgen.render.elements import Booklet
from quizgen.render.pdf.batches import encoded, file_batches, total_weight
from quizgen.render.pdf.compiler import TypstCompiler
from quizgen.render.pdf.text import TypstSetter
from quizgen.render.question_papers import QuestionPapers


def files(quiz: Quiz, advance: OnProgress) -> list[bytes]:
    compiler = TypstCompiler(quiz)
    with compiler.threads() as pool:
        # The answers take the longer to set, so typst starts on them while the questions are being prepared.
        documents: list[tuple[str, Iterable[Booklet]]] = [
            (sheets.answers_title(quiz), AnswerKeys(quiz, TypstSetter())),
            (quiz.sheet.title, QuestionPapers(quiz, TypstSetter())),
        ]
        answer_jobs, question_jobs = (
            {pool.submit(compiler.set, title, batch): total_weight(batch) for batch in file_batches(booklets)}
            for title, booklets in documents
        )
        total, done, steps = sum((answer_jobs | question_jobs).values()), 0, len(quiz.variants)

        def finished(jobs: dict[Future[list[bytes]], int]) -> Iterator[bytes]:
            nonlocal done
            for job, weight in jobs.items():
                yield from job.result()
                advance(steps * (done + weight) // total - steps * done // total)
                done += weight

        answers = _one_file(finished(answer_jobs))
        return [_one_file(finished(question_jobs)), answers]


def papers(quiz: Quiz) -> Iterator[bytes]:
    compiler = TypstCompiler(quiz)
    with compiler.threads() as pool:
        batches = ([encoded(paper)] for paper in QuestionPapers(quiz, TypstSetter()))
        yield from map(_one_file, pool.map(partial(compiler.set, quiz.sheet.title), batches))


def _one_file(batches: Iterable[bytes]) -> bytes:
    """Each batch is joined on while typst sets those after it. A file of one batch need not load pypdf."""
    pdfs = iter(batches)
    first, second = next(pdfs), next(pdfs, None)
    if second is None:
        return first
    from quizgen.render.pdf.joining import joined

    return joined(first, chain([second], pdfs))
