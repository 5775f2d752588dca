"""Turns a bank of ideas into a problem, in each of the layouts that the exam uses."""

from collections.abc import Mapping, Sequence

from quizgen.authoring.choosing_ideas import IDEAS, IdeaChooser
from quizgen.authoring.draft import Draft
from quizgen.authoring.draws import Draw
from quizgen.authoring.kind import Quantity
from quizgen.authoring.multiple_choice import Claim, ListedOptions, MultipleChoice, StatementOptions
from quizgen.authoring.statements import Bank, PlotQuestion, Situation, Statement
from quizgen.model.blocks import Text

_VERDICTS = {True: "true", False: "false"}
_ALIASES = {"t": "true", "f": "false", "right": "true", "wrong": "false", "correct": "true", "incorrect": "false"}
_OPTIONS = 5
# The exam's conceptual questions come in about these shares.
_LAYOUTS = ("three",) * 11 + ("one false",) * 3 + ("situation",) * 4 + ("plot",) * 2


def ask_concepts(draft: Draft, draw: Draw, bank: Bank) -> MultipleChoice:
    """The whole of a conceptual kind's problem. In the open style, each blank is a statement to be judged."""
    chooser = IdeaChooser(bank, draw)
    layout = draw.shape.pick(_LAYOUTS) if draw.style == "choice" else "blanks"
    applied: Sequence[Situation | PlotQuestion] = (
        bank.plots if layout == "plot" else bank.situations if layout == "situation" else ()
    )
    # Once a paper has used up its situations or its plots, it falls back on statements.
    if found := chooser.choose((idea for idea in applied if idea.name not in chooser.uses), 1):
        (idea,) = found
        draft.givens[IDEAS] = [idea.name]
        return _situation(draft, draw, idea) if isinstance(idea, Situation) else _plot(draft, draw, idea)

    count = {"blanks": draw.by_level(4, 5, 5), "one false": _OPTIONS}.get(layout, 3)
    statements = chooser.choose((each for each in bank.statements if each.holds_under(draft.convention)), count)
    draft.givens[IDEAS] = [statement.name for statement in statements]
    if preamble := bank.preamble(statements):
        draft.tell(preamble)
    if layout == "one false":
        return _one_false(draft, draw, statements)
    if layout == "blanks":
        _ask_verdicts(draft, draw, statements)
    return StatementOptions(lambda: [_claim(statement) for statement in statements])


def _hint(statement: Statement) -> Text:
    return statement.hint or statement.themes[0].hint


def _reason(reason: Text, source: str) -> Text:
    return f"{reason} See {source}."


def _claim(statement: Statement) -> Claim:
    reason, mistake = _reason(statement.reason, statement.source), statement.themes[0].mistake
    return Claim(statement.wording(True), statement.wording(False), reason, mistake, _hint(statement))


def _correction(statement: Statement) -> Text:
    return f"The true version is: “{statement._replace(assumes='').wording(True)}”"


def _ask_verdicts(draft: Draft, draw: Draw, statements: Sequence[Statement]) -> None:
    truths = [draw.chance(0.5) for _ in statements]
    draft.givens["wordings"] = list(map(Statement.crux, statements, truths))
    for place, (statement, truth) in enumerate(zip(statements, truths, strict=True), start=1):
        claim, wording = _claim(statement), statement.wording(truth)
        rival = f"It turns on one point: weigh “{statement.crux(truth)}” against “{statement.crux(not truth)}”."
        verdict = draft.ask_choice(
            Quantity("statement", claim.hint, rival).of(place),
            statement.wording(truth, "True or false?"),
            _VERDICTS[truth],
            [claim.mistake.picks(_VERDICTS[not truth], claim.hint)],
            choices=list(_VERDICTS.values()),
            aliases=_ALIASES,
        )
        correction = "" if truth else f" {_correction(statement)}"
        draft.explain(
            f"“{wording}” {claim.reason}{correction}", lead=f"{verdict.part.label}. {_VERDICTS[truth].capitalize()}."
        )


def _one_false(draft: Draft, draw: Draw, statements: Sequence[Statement]) -> ListedOptions:
    false, statements = draw.pick(statements), draw.shuffled(statements)
    draft.explain(f"“{false.wording(False)}” {_claim(false).reason} {_correction(false)}", lead="False.")
    options = [
        (each.wording(each is not false), each.themes[0].mistake, f"That statement is true. {_claim(each).reason}")
        for each in statements
    ]
    hint = "Set aside the statements that you are sure of, and look for a case against each of the rest."
    return ListedOptions("Determine which of these statements is false.", options, statements.index(false), hint)


def _situation(draft: Draft, draw: Draw, situation: Situation) -> ListedOptions:
    options = dict(draw.shuffled([(situation.right, ""), *draw.shape.sample(situation.wrong, _OPTIONS - 1)]))
    draft.explain(_reason(situation.reason, situation.source))
    return _applied(situation, situation.question, options, situation.right)


def _plot(draft: Draft, draw: Draw, idea: PlotQuestion) -> ListedOptions:
    reading = idea.draw(draw)
    draft.tell(reading.setting, reading.figure)
    draft.explain(_reason(reading.reason, idea.source))
    return _applied(idea, reading.question, reading.options, reading.right)


def _applied(
    idea: Situation | PlotQuestion, question: Text, options: Mapping[Text, Text], right: Text
) -> ListedOptions:
    theme = idea.themes[0]
    picks = [(option, theme.mistake, feedback) for option, feedback in options.items()]
    return ListedOptions(question, picks, list(options).index(right), theme.hint)
