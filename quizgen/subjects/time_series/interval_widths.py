"""The question that sets a random walk's forecast interval against that of white noise."""

import statistics
from fractions import Fraction
from itertools import accumulate

from quizgen.authoring import Asked, Draft, Draw, Formula, Quantity, fixed, in_full, require, solve
from quizgen.subjects.time_series import mistakes
from quizgen.subjects.time_series.intervals import tabled_t
from quizgen.subjects.time_series.scenarios import TRENDING
from quizgen.subjects.time_series.series import series_line, series_plot

WALK_WIDTH = Formula("W_walk", "2*2*s_c*sqrt(ell)")
NOISE_WIDTH = Formula("W_noise", "2*q*s_y*sqrt(1 + 1/n)")
TWO_ERRORS = "A random walk’s 95% interval reaches two standard errors each way."


def ask_widths(draft: Draft, draw: Draw) -> Asked:
    n, lead = draw.integer(15, 28), draw.pick((4, 9, 16))
    steps = [draw.integer(-6, 7) for _ in range(n - 1)]
    values = list(accumulate(steps, initial=draw.integer(90, 180)))
    s_y, s_c = (Fraction(fixed(statistics.stdev(column), 1)) for column in (values, steps))
    q = tabled_t(n - 1)
    require(s_y > s_c + 1)
    draft.tell(
        f"{draw.pick(TRENDING)} The plot shows {n} values. The sample standard deviation is {fixed(s_y, 1)} for "
        f"the values, and {fixed(s_c, 1)} for their differences.",
        series_plot(series_line(values)),
        "One analyst models the series as a random walk, and another as white noise. Each gives a 95% forecast "
        f"interval for ‹y_{n + lead}›. {TWO_ERRORS} The white noise interval allows for the estimated mean, and uses "
        f"the ‹t› value {fixed(q, 3)}.",
    )
    draft.show_formulas(WALK_WIDTH, NOISE_WIDTH)
    draft.givens = {"y": values, "lead": lead, "s_y": in_full(s_y), "s_c": in_full(s_c), "t": in_full(q)}
    walk_width = draft.ask_number(
        Quantity("walk-width", "The forecast misses by a sum of independent future steps.", positive=True),
        "Calculate the width of the random walk’s interval.",
        solve(WALK_WIDTH, s_c=s_c, ell=lead),
        [
            mistakes.LEAD_UNROOTED.uses(WALK_WIDTH.altered("sqrt(ell)", "ell")),
            mistakes.LEAD_OMITTED.changes(ell=1),
            mistakes.LEVELS_DEVIATION.changes(s_c=s_y),
            mistakes.WIDTH_FOR_MARGIN.uses(WALK_WIDTH.altered("2*2", "2")),
        ],
    )
    noise_width = draft.ask_number(
        Quantity("noise-width", "Under white noise, a future value is one more draw like the others.", positive=True),
        "Calculate the width of the white noise interval.",
        solve(NOISE_WIDTH, q=q, s_y=s_y, n=n),
        [
            mistakes.NOISE_WIDENS.uses(NOISE_WIDTH.altered("s_y", "s_y*sqrt(ell)"), ell=lead),
            mistakes.INTERVAL_FOR_MEAN.uses(NOISE_WIDTH.altered("1 + 1/n", "1/n")),
            mistakes.MEAN_TAKEN_AS_KNOWN.uses(NOISE_WIDTH.altered("*sqrt(1 + 1/n)", "")),
            mistakes.WIDTH_FOR_MARGIN.uses(NOISE_WIDTH.altered("2*q", "q")),
        ],
    )
    gap = draft.ask_number(
        Quantity("width-gap", "Only one of the two intervals depends on the lead."),
        "Calculate the width of the random walk’s interval minus that of the white noise interval.",
        solve(Formula("D", "W_walk - W_noise"), W_walk=walk_width, W_noise=noise_width),
    )
    draft.explain(
        f"Its standard error comes from the {lead} steps ahead. The interval reaches two standard errors each way.",
        walk_width,
        lead="The random walk.",
    )
    draft.explain("Its spread is that of the series itself, whatever the lead.", noise_width, lead="White noise.")
    draft.explain(
        f"At this lead the walk’s interval is {'the wider' if gap.value > 0 else 'still the narrower'}, and it "
        "widens with every further step.",
        gap,
        lead="The difference.",
    )
    draft.warn_of(noise_width, mistakes.NOISE_WIDENS)
    return gap
