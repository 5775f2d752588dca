"""A worked solution with one planted mistake: find its line, and correct the value.

- Easy: Cp or adjusted R², from a table of two models.
- Medium: Cp, AIC or BIC, from three models whose predictors must be counted.
- Hard: Any of the four criteria, from four models and a factor.
"""

import re
from collections.abc import Iterator, Mapping, Sequence

from quizgen.authoring import (
    Draft,
    Draw,
    Item,
    Items,
    Lesson,
    ListedOptions,
    Mistake,
    MultipleChoice,
    PairOptions,
    Quantity,
    Text,
    WrongPick,
    kind,
    require,
    solve,
)
from quizgen.subjects.model_selection import mistakes
from quizgen.subjects.model_selection.conventions import (
    ADJUSTED_R2,
    AIC,
    BIC,
    CP,
    CRITERIA,
    Criterion,
    convention_of,
    formula_in_force,
    formulas_of,
)
from quizgen.subjects.model_selection.faulty_working.faults import (
    BRACKETS_DROPPED,
    Calculation,
    Fault,
    Line,
    possible_faults,
)
from quizgen.subjects.model_selection.faulty_working.lines import write_out
from quizgen.subjects.model_selection.scores_from_answers import score_quantity
from quizgen.subjects.model_selection.study import Candidate, Study, candidate_table
from quizgen.subjects.model_selection.sums_of_squares import draw_scale, draw_tss, nested_rss
from quizgen.subjects.model_selection.wording import only_factor_note
from quizgen.subjects.scenarios import draw_scenario
from quizgen.subjects.symbols import SYMBOLS

_NAMES = {line: f"line {line.value}" for line in Line}
_ALIASES = {alias: name for line, name in _NAMES.items() for alias in (f"{line.value}", f"step {line.value}")}
_WHY_SOUND = {
    Line.FORMULA: "It is the formula in force.",
    Line.SIZE: "It counts the model correctly.",
    Line.RSS: "It reads the right row of the table.",
    Line.PIECE: "It is worked correctly from what comes before it.",
    Line.RESULT: "It puts the lines above it into the stated formula, and its arithmetic holds.",
}
FAULTY_LINE = Quantity(
    "faulty-line",
    "Work the problem yourself, from the givens, before you trust any line of the solution shown.",
    "Compare line by line: formula, count, RSS, then the arithmetic. Later lines only inherit the slip.",
)
SOUND_LINE_BLAMED = Mistake(
    "sound-line-blamed",
    "A sound line blamed",
    "That line is right. Check each line against the question and the formula.",
)
CARRIED_ERROR_BLAMED = Mistake(
    "carried-error-blamed",
    "A line blamed for an earlier mistake",
    "That line only carries forward a mistake that was made before it.",
)


@kind(
    "find-the-error",
    title="Find the error",
    summary="Name the one mistake in a worked solution, and correct the value",
    topic="model-selection",
    minutes=5,
    formulas=formulas_of(*CRITERIA.values()),
    symbols=SYMBOLS,
    mistakes=[
        SOUND_LINE_BLAMED,
        CARRIED_ERROR_BLAMED,
        *mistakes.score_mistakes_except(
            mistakes.ONLY_PREDICTORS_COUNTED, mistakes.FULL_MODEL_SIZE, mistakes.RSS_OVER_N, mistakes.OTHER_CONVENTION
        ),
        mistakes.OTHER_MODEL,
        mistakes.PENALTY_SIGN,
        mistakes.RATIO_INVERTED,
        BRACKETS_DROPPED,
    ],
    lesson=Lesson(
        "A wrong score often looks believable. To check one, go through the formula, the count, the RSS, the pieces "
        "and the last line in turn. The faulty line is the first that disagrees with the question or the formula.",
        "One mistake spoils every line after it, though each of those may be worked correctly. So a wrong value in a "
        "line does not show that the mistake was made there.",
        "ISLR 6.1.3; Frees 5.6",
    ),
)
def write(draft: Draft, draw: Draw) -> MultipleChoice:
    criterion = draw.shape.pick(draw.by_level((CP, ADJUSTED_R2), (CP, AIC, BIC), (CP, ADJUSTED_R2, AIC, BIC)))
    line, by_name = draw.outcome.pick(list(Line)), draw.shape.chance(0.5)
    # Beside a line's number, a whole value would read as a second line.
    calculation = _tell_models(draft, draw, criterion, tidy=draw.level != "hard" and (draw.style == "open" or by_name))
    name, possible = calculation.model.name, list(possible_faults(calculation))
    fault = draw.pick([fault for fault in possible if fault.line is line])
    attempt, repaired = write_out(calculation, fault), write_out(calculation, None)
    source = "" if criterion is ADJUSTED_R2 else f", by the formula of {calculation.convention.author_of(criterion)}"
    draft.tell(
        f"A student calculates {criterion.title} for {name} as follows{source}. Exactly one line introduces a mistake. "
        "The lines after it carry it forward and add none of their own.",
        Items(tuple(Item(f"{each.value}.", text) for each, text in attempt.items())),
    )
    working = [re.findall("‹(.*?)›", text) for text in attempt.values()]
    draft.givens |= {"criterion": criterion.name, "model": name, "working": working}

    chosen = draft.ask_choice(
        FAULTY_LINE,
        f"Which line introduces the mistake? Give its number, from 1 to {len(Line)}.",
        _NAMES[line],
        _wrong_lines(attempt, repaired),
        choices=list(_NAMES.values()),
        aliases=_ALIASES,
    )
    # A mistake that was not planted need not force a redraw for lying in another row of the table.
    slips = [
        other.slip.optional() if other.line is Line.RSS else other.slip for other in possible if other is not fault
    ]
    result = solve(formula_in_force(draft, criterion), **calculation.study.inputs(calculation.model))
    prompt = f"Calculate the correct {criterion.title} for {name}."
    value = draft.ask_number(score_quantity(criterion), prompt, result, [*slips, fault.slip], model=name)
    require(any(outcome.slip is fault.slip for outcome in value.outcomes))

    correction = "" if line is Line.RESULT else f" That line should read: {repaired[line]}"
    draft.explain(f"It is in line {line.value}. {fault.slip.feedback}{correction}", lead="The mistake.")
    draft.explain(f"Use {result.formula}.", value, lead="The correction.")
    draft.explain(
        "A wrong score often looks believable, and sound arithmetic does not make it right. "
        "Check each line against the question and the formula, as well as against the line before it.",
        lead="The trap.",
    )
    if draw.style == "choice" and by_name:
        return _ask_description(draft, draw, possible, fault)
    question = f"Determine which line introduces the mistake, and the correct {criterion.title}."
    return PairOptions(question, chosen, dict.fromkeys(_NAMES.values(), value))


def _ask_description(draft: Draft, draw: Draw, possible: Sequence[Fault], planted: Fault) -> ListedOptions:
    """One description for each line, since two mistakes in one line can look the same. Any line is as likely."""
    offered = {fault.line: fault.description for fault in (*draw.shuffled(possible), planted)}
    prompt = "Determine which of these describes the mistake."
    quantity = FAULTY_LINE._replace(name="fault")
    chosen = draft.ask_choice(quantity, prompt, planted.description, choices=list(offered.values()))
    options = [(offered[line], SOUND_LINE_BLAMED, _why_line_is_sound(line)) for line in Line]
    return ListedOptions(prompt, options, planted.line - 1, quantity.hint, [chosen])


def _tell_models(draft: Draft, draw: Draw, criterion: Criterion, *, tidy: bool) -> Calculation:
    hard = draw.level == "hard"
    scenario, scale, count = draw_scenario(draw), draw_scale(draw, tidy=tidy, least_n=24), draw.by_level(2, 3, 4)
    row, first = draw.integer(int(hard), count - 2), draw.integer(2, 6 - count + int(hard))
    terms = draw.sample(scenario.predictors, first + count - 1)
    costs = [1] * len(terms)
    notes = [f"Each of these nested models has an intercept, and M{count} is the full model."]
    if hard:
        place, levels = draw.integer(0, first + row - 1), draw.integer(3, 5)
        terms[place], costs[place] = draw.pick(scenario.factors), levels - 1
        notes.append(only_factor_note(terms[place], levels))
    sizes = [1 + sum(costs[: first + step]) for step in range(count)]
    gains = [costs[first + step] * draw.uniform(0.5, 6) for step in range(count - 1)]
    sums = nested_rss(scale, scale.full_rss(draw, sizes[-1]), gains)
    models = [Candidate(f"M{step + 1}", sizes[step], sums[step], tuple(terms[: first + step])) for step in range(count)]
    study = Study.from_full(scale.n, models[-1], draw_tss(draw, sums[0] * 3 // 2) if criterion is ADJUSTED_R2 else None)
    if study.tss:
        notes.append(f"The total sum of squares is ‹TSS = {study.tss}›.")
    if draw.level == "medium":
        notes.append("Every predictor is numeric.")
    table = candidate_table(models, "predictors" if draw.level == "easy" else "terms")
    draft.tell(f"{scenario.opening(scale.n)} {' '.join(notes)}", table)
    draft.givens = study.givens(models)
    return Calculation(convention_of(draft), criterion, study, models[row], (*models[:row], *models[row + 1 :]))


def _wrong_lines(attempt: Mapping[Line, Text], repaired: Mapping[Line, Text]) -> Iterator[WrongPick]:
    for line, name in _NAMES.items():
        mistake = SOUND_LINE_BLAMED if attempt[line] == repaired[line] else CARRIED_ERROR_BLAMED
        yield mistake.picks(name, _why_line_is_sound(line))


def _why_line_is_sound(line: Line) -> Text:
    return f"Line {line.value} introduces no mistake. {_WHY_SOUND[line]}"
