"""The table that R's step() prints before each move: how it is drawn, and how it is laid out."""

import math
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from quizgen.authoring import Draw, Listing, fixed, in_full, padded, sift
from quizgen.subjects.model_selection.outputs.printouts import aligned_lines
from quizgen.subjects.model_selection.stepwise.moves import STOP
from quizgen.subjects.model_selection.study import Candidate
from quizgen.subjects.scenarios import RegressionScenario

AIC_PRICE = 2.0
"""What AIC charges for one coefficient."""
_HIDDEN = "?"
# The best move beats the next by at least this much, which no rounding can undo.
_LEAST_LEAD = 0.25


class Term(NamedTuple):
    name: str
    df: int
    is_in: bool


class Row(NamedTuple):
    term: Term | None
    """None for the row that changes nothing."""
    k: int
    rss: Fraction

    @property
    def label(self) -> str:
        return f"{'-' if self.term.is_in else '+'} {self.term.name}" if self.term else "<none>"

    @property
    def move(self) -> str:
        return f"{'drop' if self.term.is_in else 'add'} {self.term.name}" if self.term else STOP


class StepTable(NamedTuple):
    n: int
    response: str
    terms: tuple[Term, ...]
    """Those of the current model."""
    rows: list[Row]
    """The current model, then a row for each term that may move."""

    @property
    def current(self) -> Row:
        return self.rows[0]

    def score(self, row: Row, price: float = AIC_PRICE) -> float:
        return self.n * math.log(row.rss / self.n) + price * row.k

    def ranked(self, price: float = AIC_PRICE) -> list[Row]:
        return sorted(self.rows, key=lambda row: self.score(row, price))

    def is_decisive(self, price: float) -> bool:
        first, second, *_ = self.ranked(price)
        return self.score(second, price) - self.score(first, price) >= _LEAST_LEAD

    def squares(self, row: Row) -> Fraction:
        return abs(row.rss - self.current.rss)

    def candidate(self, row: Row) -> Candidate:
        """The model after the row's move."""
        moved = {row.term} if row.term else set()
        terms = tuple(term.name for term in sorted({*self.terms} ^ moved))
        return Candidate(f"M {row.label.replace('-', '−')}" if row.term else "M", row.k, row.rss, terms)

    def printed_scores(self) -> dict[Row, str]:
        """R prints them all with the decimals that give the smallest five significant digits."""
        scores = {row: self.score(row) for row in self.rows}
        return {row: fixed(score, 3 if min(scores.values()) < 100 else 2) for row, score in scores.items()}

    def listing(self, *, scores: bool = True, hidden_rss: Row | None = None) -> Listing:
        """Without scores the rows stay in the formula's order, since R's own order would give the move away."""
        rows, printed = self.ranked() if scores else self.rows, self.printed_scores()
        squares = padded([in_full(self.squares(row)) for row in rows])
        sums = padded([in_full(row.rss) for row in rows])
        columns = [
            ["", *(row.label for row in rows)],
            ["Df", *(str(row.term.df) if row.term else "" for row in rows)],
            ["Sum of Sq", *(text if row.term else "" for row, text in zip(rows, squares, strict=True))],
            ["RSS", *(_HIDDEN if row == hidden_rss else text for row, text in zip(rows, sums, strict=True))],
            ["AIC", *(printed[row] if scores else _HIDDEN for row in rows)],
        ]
        start = f"{round(self.score(self.current), 2):g}" if scores else _HIDDEN
        formula = f"{self.response} ~ {' + '.join(term.name for term in self.terms)}"
        return Listing("\n".join([f"Start:  AIC={start}", formula, "", *aligned_lines(columns)]))


def draw_table(
    draw: Draw,
    scenario: RegressionScenario,
    *,
    inside: int,
    outside: int,
    drops: bool = True,
    factor: bool = False,
    by_bic: bool = False,
) -> StepTable:
    """Some terms are `inside` the model, and those `outside` may be added. With `factor`, one of them is a factor."""
    # From 40 observations up, working from the printed AIC stays within the tolerance of working from RSS.
    n, outcome = draw.integer(40, 90), draw.outcome
    names = draw.sample(scenario.predictors, inside + outside)
    terms = [Term(name, 1, place < inside) for place, name in enumerate(names)]
    if factor:
        place = outcome.integer(0, len(terms) - 1)
        terms[place] = Term(draw.pick(scenario.factors), draw.integer(2, 4), place < inside)
    movable = terms if drops else terms[inside:]
    winner = outcome.pick([*movable, None])
    price, k = math.log(n) if by_bic else AIC_PRICE, 1 + sum(term.df for term in terms[:inside])
    # BIC can seldom be made to add a term that AIC would not.
    must_differ = by_bic and outcome.chance(0.85) and (winner is None or winner.is_in)

    def suits(table: StepTable) -> bool:
        return (
            table.is_decisive(price)
            and table.is_decisive(AIC_PRICE)
            and len({row.rss for row in table.rows}) == len(table.rows)
            and not (must_differ and table.ranked()[0].term == winner)
        )

    current = tuple(terms[:inside])
    return sift(lambda: StepTable(n, scenario.column, current, _draw_rows(draw, n, k, movable, winner, price)), suits)


def _draw_rows(draw: Draw, n: int, k: int, movable: Sequence[Term], winner: Term | None, price: float) -> list[Row]:
    """At `price` a coefficient, the best move is `winner`'s, or to stop if there is none."""
    # R prints five significant digits, which for sums of squares in the hundreds is two decimals.
    rss = Fraction(draw.integer(25000, 60000), 100)
    # A gain is a fall in the score, so stopping gains nothing.
    best = 0.0
    if winner:
        best = draw.uniform(0.25, 0.95) * price * winner.df if winner.is_in else draw.uniform(0.6, 5)
    rows = [Row(None, k, rss)]
    for term in movable:
        charge = price * term.df
        if term == winner:
            gain = best
        elif term.is_in:
            gain = min(best, charge) - 0.3 - draw.uniform(0, draw.pick((2, 5, 14)))
        else:
            gain = draw.uniform(0.05 - charge, best - 0.3)
        growth = charge - gain if term.is_in else -charge - gain
        size = k - term.df if term.is_in else k + term.df
        rows.append(Row(term, size, Fraction(round(float(rss) * math.exp(growth / n) * 100), 100)))
    return rows
