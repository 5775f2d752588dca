"""Problems on step()'s table: read it, fill in its hidden AIC column, or rework it with BIC's penalty."""

import math
from collections.abc import Iterator
from fractions import Fraction

from quizgen.authoring import (
    Asked,
    ChoiceOptions,
    Chosen,
    Draft,
    Draw,
    Formula,
    Line,
    MultipleChoice,
    Quantity,
    Table,
    WrongPick,
    fixed,
    listed,
    smallest,
    solve,
)
from quizgen.subjects.model_selection import mistakes
from quizgen.subjects.model_selection.conventions import AIC, BIC, Criterion, convention_of
from quizgen.subjects.model_selection.scoreboard import ask_score
from quizgen.subjects.model_selection.stepwise.mistakes import (
    CHANGE_FOR_TOTAL,
    MOVE_FORCED,
    MOVE_RAISES_SCORE,
    NOT_BEST_MOVE,
    SIZE_NOT_UPDATED,
    STOPPED_EARLY,
)
from quizgen.subjects.model_selection.stepwise.moves import STOP, ask_move
from quizgen.subjects.model_selection.stepwise.step_table import AIC_PRICE, Row, StepTable, draw_table
from quizgen.subjects.model_selection.study import Study
from quizgen.subjects.scenarios import draw_scenario

AFTER_DROP = Formula("RSS", "RSS_M + SS")
AFTER_ADD = Formula("RSS", "RSS_M - SS")
CHANGE_IN_AIC = Formula("DeltaAIC", "AIC_new - AIC_M")

NEXT_MOVE = Quantity(
    "next-move",
    "Each row stands for the model after one move, and <none> stands for the current model.",
    "Find the row with the smallest score, counting <none> among them.",
)
BIC_MOVE = NEXT_MOVE._replace(name="bic-move", hint="Each row’s RSS still holds. Only the penalty changes.")
CHANGE = Quantity("aic-change", "Each row’s AIC is that of the whole model after the move, not a change.")
HIDDEN_RSS = Quantity("rss", "Sum of Sq is how far the move shifts the RSS. Decide which way.", positive=True)

_NEXT = "What does step() do next?"
_DETERMINE_NEXT = "Determine what step() does next."
_WHICH_SCORES = "Its scores divide the RSS by ‹n›, add no constant, and charge for the coefficients only."
_MODEL_NAMES = "Call the current model M; “M − a” is M without the term a, and “M + a” is M with it."
_BACKWARDS = "That ranks the rows the wrong way round. A row scores the model after its move, and smaller is better."
_ONE_MOVE_AHEAD = (
    "step() looks one move ahead, and after a move it works out the whole table again. Stopping means that no single "
    "move helps, not that the model is the best of all subsets."
)


def write_printed_scores(draft: Draft, draw: Draw) -> MultipleChoice:
    scenario, backward = draw_scenario(draw), draw.shape.chance(0.5)
    table = draw_table(draw, scenario, inside=5 if backward else 2, outside=0 if backward else 5, drops=backward)
    hidden = draw.pick(table.rows[1:]) if draw.style == "open" else None
    draft.tell(
        f"{scenario.opening(table.n)} R’s step() is running {'backward' if backward else 'forward'} selection by AIC. "
        f"{_WHICH_SCORES} It prints this for the current model, M.{' One RSS is hidden.' if hidden else ''}",
        table.listing(hidden_rss=hidden),
    )
    draft.givens = _givens(table)
    move = _ask_move_as_printed(draft, table, _NEXT)
    if hidden:
        _ask_change(draft, table, draw.pick(table.rows[1:]))
        draft.warn_of(_ask_hidden_rss(draft, table, hidden), mistakes.SIGN_REVERSED)
    draft.explain(_ONE_MOVE_AHEAD, lead="What it shows.")
    return ChoiceOptions(move, _DETERMINE_NEXT)


def write_hidden_scores(draft: Draft, draw: Draw) -> MultipleChoice:
    scenario = draw_scenario(draw)
    table = draw_table(draw, scenario, inside=3, outside=3, factor=True)
    draft.tell(
        f"{scenario.opening(table.n)} R’s step() may add or drop a term, and goes by AIC. {_WHICH_SCORES} "
        "Below, its AIC values are hidden and its rows are no longer sorted.",
        table.listing(scores=False),
    )
    draft.show_formulas(convention_of(draft).aic)
    draft.givens = _givens(table)
    return ChoiceOptions(_ask_move_from_rss(draft, draw, table, AIC, NEXT_MOVE, _NEXT), _DETERMINE_NEXT)


def write_with_bic(draft: Draft, draw: Draw) -> MultipleChoice:
    scenario = draw_scenario(draw)
    table = draw_table(draw, scenario, inside=4, outside=3, factor=True, by_bic=True)
    draft.tell(
        f"{scenario.opening(table.n)} R’s step() may add or drop a term. By default it goes by AIC, and prints the "
        f"table below. It can also be given BIC’s penalty. {_WHICH_SCORES}",
        table.listing(),
    )
    draft.show_formulas(convention_of(draft).aic, convention_of(draft).bic)
    draft.givens = _givens(table)
    _ask_move_as_printed(draft, table, "With its default penalty, what does step() do next?")
    move = _ask_move_from_rss(draft, draw, table, BIC, BIC_MOVE, "With BIC’s penalty, what would step() do next?")
    return ChoiceOptions(move, "Determine what step() would do next with BIC’s penalty.")


def _givens(table: StepTable) -> dict[str, object]:
    return Study(table.n).givens([table.candidate(row) for row in table.rows])


def _ask_move_as_printed(draft: Draft, table: StepTable, question: str) -> Chosen:
    best, printed = table.ranked()[0], table.printed_scores()
    moves = [row.move for row in table.rows]
    move = ask_move(draft, NEXT_MOVE, question, moves, best.move, _wrong_moves(table, AIC, AIC_PRICE))
    verdict = "No move beats <none>, the current model, so step() stops."
    if best.term:
        verdict = (
            f"The smallest, {printed[best]}, beats the current model’s {printed[table.current]} in the <none> row, "
            f"so the move is to {best.move}."
        )
    draft.explain(f"Each row shows the AIC after its move. {verdict}", lead="The move by AIC.", about=move)
    return move


def _ask_change(draft: Draft, table: StepTable, row: Row) -> None:
    printed = table.printed_scores()
    new, old = Fraction(printed[row]), Fraction(printed[table.current])
    change = draft.ask_number(
        CHANGE,
        f"From the AIC column, calculate the change in AIC (new minus old) if the move were to {row.move}.",
        solve(CHANGE_IN_AIC, AIC_new=new, AIC_M=old),
        [mistakes.SIGN_REVERSED.changes("That is the old AIC minus the new.", AIC_new=old, AIC_M=new)],
        model=table.candidate(row).name,
    )
    draft.explain(f"Set the “{row.label}” row against the <none> row.", change, lead="The change in AIC.")


def _ask_hidden_rss(draft: Draft, table: StepTable, row: Row) -> Asked:
    drops = row.k < table.current.k
    formula, other = (AFTER_DROP, AFTER_ADD) if drops else (AFTER_ADD, AFTER_DROP)
    effect = "Dropping a term raises RSS" if drops else "Adding a term lowers RSS"
    slips = (
        mistakes.SIGN_REVERSED.uses(other, f"That moves RSS the wrong way. {effect}."),
        CHANGE_FOR_TOTAL.gives(table.squares(row)),
    )
    result = solve(formula, RSS_M=table.current.rss, SS=table.squares(row))
    rss = draft.ask_number(HIDDEN_RSS, "Calculate the hidden RSS.", result, slips, model=table.candidate(row).name)
    draft.explain(f"{effect} by its Sum of Sq: {formula}.", rss, lead="The hidden RSS.")
    return rss


def _best_row_of_each_size(table: StepTable) -> list[Row]:
    """Among models of one size only the smallest RSS can win, so one row of each size is enough."""
    sizes = dict.fromkeys(row.k for row in table.rows)
    return [min((row for row in table.rows if row.k == k), key=lambda row: row.rss) for k in sizes]


def _ask_move_from_rss(
    draft: Draft, draw: Draw, table: StepTable, criterion: Criterion, quantity: Quantity, question: str
) -> Chosen:
    price = AIC_PRICE if criterion is AIC else math.log(table.n)
    contenders, best = _best_row_of_each_size(table), table.ranked(price)[0]
    # The names are for the blanks and the working, so a multiple-choice question can do without them.
    (draft.tell if draw.style == "open" else draft.explain)(_MODEL_NAMES)
    scores = {row: _ask_row(draft, table, row, criterion) for row in contenders}
    rule = smallest({row.move: asked for row, asked in scores.items()})
    wrong = [*_wrong_moves(table, criterion, price), mistakes.WRONG_DIRECTION.picks(rule.reversed(), _BACKWARDS)]
    move = ask_move(draft, quantity, question, [row.move for row in table.rows], rule, wrong)

    costs = listed([f"{term.df} for {term.name}" for term in table.terms])
    draft.explain(
        f"M has ‹k = {table.current.k}›: the intercept, then {costs}. Each move changes ‹k› by its Df. Among moves "
        f"to the same ‹k›, only the smallest RSS can win, which leaves {len(contenders)} of the {len(table.rows)} "
        f"rows. Use {convention_of(draft).formula(criterion)}.",
        *(Line(asked, table.candidate(row).name, detailed=False) for row, asked in scores.items()),
        lead=f"{criterion.heading}.",
    )
    summary = tuple((row.move, str(row.k), fixed(row.rss, 2), str(asked)) for row, asked in scores.items())
    draft.explain(
        f"{table.candidate(best).name} has the smallest {criterion.title}, so the move is to {best.move}.",
        Table(("Move", "‹k›", "RSS", criterion.heading), summary, "lrrr", ((contenders.index(best), 3),)),
        lead=f"The move by {criterion.title}.",
    )
    draft.explain(_ONE_MOVE_AHEAD, lead="What it shows.")
    factor = next(asked for row, asked in scores.items() if row.term and row.term.df > 1)
    draft.warn_of(factor, mistakes.FACTOR_COUNTED_ONCE)
    return move


def _ask_row(draft: Draft, table: StepTable, row: Row, criterion: Criterion) -> Asked:
    slips = [SIZE_NOT_UPDATED.changes(k=table.current.k)] if row.term else []
    if row.term and row.term.is_in and row.term.df > 1:
        feedback = f"That takes one coefficient off for {row.term.name}. Its Df is {row.term.df}."
        slips.insert(0, mistakes.FACTOR_COUNTED_ONCE.changes(feedback, k=table.current.k - 1))
    return ask_score(draft, criterion, Study(table.n), table.candidate(row), *slips)


def _wrong_moves(table: StepTable, criterion: Criterion, price: float) -> Iterator[WrongPick]:
    ranked, title = table.ranked(price), criterion.title
    if criterion is BIC:
        feedback = f"That is AIC’s move. BIC charges ‹log({table.n})› for a coefficient, not 2."
        yield mistakes.SWAPPED_PENALTY.picks(table.ranked()[0].move, feedback)
    yield mistakes.WRONG_DIRECTION.picks(ranked[-1].move, _BACKWARDS)
    feedback = f"That gives the smallest RSS, but {title} also charges for each coefficient."
    yield mistakes.SMALLEST_RSS.picks(min(table.rows, key=lambda row: row.rss).move, feedback)
    yield STOPPED_EARLY.picks(STOP, f"step() stops only when no move lowers {title} below the current model’s.")
    for row in ranked[1:-1]:
        if row.term and table.score(row, price) < table.score(table.current, price):
            yield NOT_BEST_MOVE.picks(row.move, f"That lowers {title}, but another move lowers it more.")
        elif row.term:
            mistake = MOVE_FORCED if ranked[0].term is None and row == ranked[1] else MOVE_RAISES_SCORE
            yield mistake.picks(row.move, f"That raises {title} above the current model’s.")
