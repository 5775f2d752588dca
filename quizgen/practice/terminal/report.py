"""The progress report as plain text."""

from quizgen.maths.prose import counted, literal
from quizgen.model.blocks import Block, Item, Items, Paragraph, Table
from quizgen.practice import wording
from quizgen.practice.report import KindProgress, Report, TopicProgress
from quizgen.render.terminal.blocks import blocks_text

_BAR_WIDTH = 10


def report_text(report: Report) -> str:
    if not (report.attempts or report.problems):
        return "No practice yet. Start with `quizgen practice`, or `quizgen serve` for the browser."
    topics = tuple(_topic_row(topic) for topic in report.topics)
    blocks: list[Block] = [
        Paragraph(
            f"Your goal: {report.goal}. Mastery is {report.mastery:.0%} overall, after "
            f"{counted(report.attempts, 'attempt')} and {counted(report.problems, 'problem')} finished. "
            f"You use the {report.convention} convention and the {report.style} style."
        ),
        Table(("Topic", "Mastery", "", "Kinds mastered", "Share of goal"), topics, "llrrr"),
    ]
    if met := tuple(_kind_row(kind) for kind in report.kinds if kind.status != "new"):
        blocks.append(Table(("Kind", "Mastery", "", "Level", "Unaided", "Due"), met, "llrlrl"))
    if report.mistakes:
        rows = tuple(
            (literal(found.title), str(found.times), wording.mistake_status(found)) for found in report.mistakes
        )
        blocks.append(Table(("Mistake", "Problems", "Status"), rows, "lrl"))
    if report.exams:
        scores = ", ".join(f"{exam.score}/{exam.out_of}" for exam in report.exams)
        blocks.append(Paragraph(f"Mock exams, latest first: {scores}."))
    blocks.append(Paragraph("What to do next (`quizgen practice` does it for you):"))
    return blocks_text([*blocks, Items(tuple(Item("-", literal(advice)) for advice in report.next))])


def _topic_row(topic: TopicProgress) -> tuple[str, ...]:
    return topic.title, *_mastery(topic.mastery), f"{topic.mastered} of {topic.kinds}", f"{topic.weight:.0%}"


def _kind_row(kind: KindProgress) -> tuple[str, ...]:
    return kind.name, *_mastery(kind.mastery), kind.level, f"{kind.clean}/{kind.problems}", wording.due(kind)


def _mastery(share: float) -> tuple[str, str]:
    return ("#" * round(share * _BAR_WIDTH)).ljust(_BAR_WIDTH, "."), f"{share:.0%}"
