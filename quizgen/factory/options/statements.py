"""Statements I, II and III, with options laid out as Exam SRM lays them out."""

from quizgen.authoring import Claim, Draft, Draw, StatementOptions
from quizgen.authoring.mistakes import general_mistake
from quizgen.factory.options.option import Cause, Option, OptionSet
from quizgen.maths.prose import listed
from quizgen.model.blocks import Item, Items
from quizgen.model.general_mistakes import STATEMENT_MISJUDGED
from quizgen.model.problem import ChoicePart, WrongChoice

NUMERALS = ("I", "II", "III")
_QUESTION = "Determine which of the statements are true."
# The two layouts share no pattern and cover all eight, so the last option is right as often as any other.
_LAYOUTS = (
    ((), ("I", "II"), ("I", "III"), ("II", "III")),
    (("I",), ("II",), ("III",), NUMERALS),
)


def statement_options(draft: Draft, asks: StatementOptions, draw: Draw, rank: int) -> OptionSet:
    claims = dict(zip(NUMERALS, draw.sample(asks.claims(), len(NUMERALS)), strict=True))
    layout, other_layout = draw.shape.shuffled(_LAYOUTS)
    truths = layout[rank] if rank < len(layout) else draw.outcome.pick(other_layout)
    _state_claims(draft, claims, truths)
    # Feedback names the first misjudged statement. In the printed order, that would clear the ones before it.
    claims = dict(draw.shuffled(list(claims.items())))
    options = [Option(_wording(believed), _misjudged(claims, believed, truths)) for believed in layout]
    misjudged = general_mistake(STATEMENT_MISJUDGED)
    options.append(Option("The answer is not given by A, B, C or D", ((misjudged, misjudged.explanation),)))
    about = [answer for claim in claims.values() for answer in claim.about]
    return OptionSet(_QUESTION, options, rank, about, _as_a_set(draft, claims, truths))


def _as_a_set(draft: Draft, claims: dict[str, Claim], truths: tuple[str, ...]) -> ChoicePart:
    """For a student who types the statements that they believe, such as "II only"."""
    draft.mistakes |= {claim.mistake.name: claim.mistake for claim in claims.values()}
    mistakes = tuple(
        WrongChoice(mistake.name, believed, feedback)
        for layout in _LAYOUTS
        for believed in layout
        for mistake, feedback in _misjudged(claims, believed, truths)
    )
    return ChoicePart(
        label=str(draft.number),
        quantity="statements",
        prompt=_QUESTION,
        answer=", ".join(truths) or "none",
        choices=NUMERALS,
        key=truths,
        several=True,
        mistakes=mistakes,
    )


def _state_claims(draft: Draft, claims: dict[str, Claim], truths: tuple[str, ...]) -> None:
    """Put the statements in the question, and their verdicts in the solution."""
    statements = {numeral: claim.true if numeral in truths else claim.false for numeral, claim in claims.items()}
    draft.tell("Consider the following statements.")
    draft.tell(Items(tuple(Item(f"{numeral}.", text) for numeral, text in statements.items())))
    verdicts = (
        Item(f"{numeral}.", f"{'True' if numeral in truths else 'False'}. {claim.reason}")
        for numeral, claim in claims.items()
    )
    summary = f"{listed(truths)} {'is' if len(truths) == 1 else 'are'} true." if truths else "None is true."
    draft.explain(summary, Items(tuple(verdicts)), lead="The statements.")


def _wording(believed: tuple[str, ...]) -> str:
    if not believed:
        return "None"
    return listed(believed) if believed == NUMERALS else f"{listed(believed)} only"


def _misjudged(claims: dict[str, Claim], believed: tuple[str, ...], truths: tuple[str, ...]) -> tuple[Cause, ...]:
    """Only the first misjudged statement: naming them all would give the key away."""
    for numeral, claim in claims.items():
        if (numeral in believed) != (numeral in truths):
            return ((claim.mistake, f"That misjudges statement {numeral}. {claim.hint}"),)
    return ()
