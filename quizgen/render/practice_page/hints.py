"""The two hints for one blank, or for a whole table of blanks."""

from collections.abc import Sequence

from quizgen.checker.hints import hints_for
from quizgen.maths.prose import listed
from quizgen.model.blocks import Block, Grid, Paragraph, Step, Steps
from quizgen.model.problem import Part, Problem


def blank_hints(part: Part, problem: Problem) -> tuple[list[Block], list[Block]]:
    """The page cannot know what a student will have found, so no hint uses another part's answer."""
    return hints_for(problem, part, ())


def table_hints(grid: Grid, problem: Problem) -> tuple[tuple[Block, ...], list[Block]]:
    """The first gives each column's methods, and the second gives every blank's working."""
    methods: list[Block] = []
    workings: dict[str, list[Block]] = {}
    for heading, *places in zip(grid.header[1:], *(row.parts for row in grid.rows), strict=True):
        parts = [problem.parts[place] for place in places if isinstance(place, int)]
        hints = {part.label: blank_hints(part, problem) for part in parts}
        distinct = dict.fromkeys(tuple(method) for method, _ in hints.values())
        methods += [Paragraph("", lead=str(heading)), *(block for method in distinct for block in method)]
        workings |= {label: working for label, (_, working) in hints.items()}
    return tuple(methods), _joined_workings(workings)


def _joined_workings(workings: dict[str, list[Block]]) -> list[Block]:
    """Blanks whose hints differ only in the lines of working share the words around those lines."""
    alike: dict[tuple[Block | None, ...], list[str]] = {}
    for label, working in workings.items():
        alike.setdefault(tuple(None if isinstance(block, Steps) else block for block in working), []).append(label)
    joined: list[Block] = []
    for outline, labels in alike.items():
        if None not in outline:
            joined.append(Paragraph("", lead=listed(labels)))
        joined += [
            block or _labelled_steps([(label, workings[label][place]) for label in labels])
            for place, block in enumerate(outline)
        ]
    return joined


def _labelled_steps(blocks: Sequence[tuple[str, Block]]) -> Steps:
    lines = ((label, step) for label, block in blocks if isinstance(block, Steps) for step in block.lines)
    return Steps(tuple(Step(f"{label} {step.label}".strip(), step.math) for label, step in lines))
