"""The rows of the t table that a question prints, and the part that asks for a value from them."""

from fractions import Fraction

from quizgen.authoring import Asked, Draft, Quantity, Stream, fixed
from quizgen.subjects import critical_values
from quizgen.subjects.linear_models.least_squares import mistakes

TABLE_MISTAKES = (mistakes.WRONG_TAILS, mistakes.WRONG_DF, mistakes.NORMAL_FOR_T)
_TABLE_VALUE = Quantity(
    "critical",
    "Settle two things before you read the table: the degrees of freedom, and the area in one tail.",
    "The row is the number of observations less the number of coefficients. Two tails share the level equally.",
    minimum=1,
)


def t_value(df: int, level: int, tails: int = 2) -> Fraction:
    """`level` is the percentage in the tails together."""
    return critical_values.value_in(critical_values.T[df], level / tails)


def tell_t_table(draft: Draft, draw: Stream, n: int, k: int) -> set[int]:
    """Print some rows of the t table, with the tempting wrong ones among them. Returns their degrees of freedom."""
    df = n - k
    rows = {df, df + 1, n - 1}
    rows |= set(draw.sample([row for row in (df - 2, df - 1, df + 2) if row not in rows], 4 - len(rows)))
    critical_values.show_rows(
        draft, "‹t›", [*((str(row), critical_values.T[row]) for row in sorted(rows)), ("∞", critical_values.NORMAL)]
    )
    return rows


def ask_t_value(draft: Draft, draw: Stream, n: int, k: int, level: int, tails: int = 2) -> Asked:
    df, rows = n - k, tell_t_table(draft, draw, n, k)
    draft.decimals_of[_TABLE_VALUE.name] = 3
    value = draft.ask_number(
        _TABLE_VALUE,
        "Which value in the ‹t› table applies? Give it as it is printed, with no sign.",
        t_value(df, level, tails),
        [
            mistakes.WRONG_TAILS.gives(t_value(df, level, 3 - tails)),
            mistakes.NORMAL_FOR_T.gives(critical_values.value_in(critical_values.NORMAL, level / tails)),
            *(mistakes.WRONG_DF.gives(t_value(row, level, tails)).optional() for row in sorted(rows - {df})),
        ],
    )
    area = f"Each tail holds {level / 200:g}" if tails == 2 else f"The one tail holds all of {level / 100:g}"
    draft.explain(
        f"There are ‹n - k = {n} - {k} = {df}› degrees of freedom. {area}, so the table gives "
        f"{fixed(value.fraction, 3)}.",
        lead="The table.",
        about=value,
    )
    return value
