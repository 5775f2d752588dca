"""Questions on how well a line fits, which move between R², the sums of squares and s."""

from fractions import Fraction

from quizgen.authoring import Asked, Draft, Draw, Exact, Formula, Quantity, Result, in_full, sift, solve
from quizgen.subjects.linear_models.givens import as_givens
from quizgen.subjects.linear_models.least_squares import mistakes
from quizgen.subjects.linear_models.least_squares.line_scenarios import LINE_SCENARIOS
from quizgen.subjects.linear_models.least_squares.residual_error import RESIDUAL_ERROR, ask_s
from quizgen.subjects.linear_models.least_squares.wording import equation, numbered_facts

R2_FROM_SUMS = Formula("R2", "Sxy**2/(Sxx*TSS)")
RSS_FROM_R2 = Formula("RSS", "(1 - R2)*TSS")
TSS_FROM_R2 = Formula("TSS", "RSS/(1 - R2)")
TSS_FROM_DEVIATION = Formula("TSS", "(n - 1)*s_y**2")
R2_FROM_R = Formula("R2", "r**2")
CORRELATION = Formula("r", "sign(b_1)*sqrt(R2)")

_R2 = Quantity("r2", "With one predictor, ‹R2› is the square of the correlation.", minimum=0, maximum=1)
_TSS = Quantity(
    "tss", "The total splits into a share ‹R2› that is explained, and the rest, which is the RSS.", positive=True
)
_TSS_FROM_DEVIATION = _TSS._replace(hint="The sample variance of ‹y› is this sum over its degrees of freedom.")
_RSS = Quantity("rss", "The RSS is the share of the total that the line leaves unexplained.", positive=True)
_R = Quantity("correlation", "‹R2› has lost the correlation’s sign, but the slope has it.", minimum=-1, maximum=1)


def _write_total_from_r2(draft: Draft, draw: Draw) -> Asked:
    scenario, n = draw.pick(LINE_SCENARIOS), draw.integer(12, 42)
    r2, slope = draw.decimal(0.2, 0.88, 0.04), scenario.direction * draw.decimal(0.6, 3.6, 0.2)
    rss = (1 - r2) * 25 * draw.integer(n, 5 * n)
    draft.givens = as_givens("total", n=n, rss=rss, r2=r2, slope=slope)
    known = [
        f"The residual sum of squares is {rss}.",
        f"{equation('R2', r2)}.",
        f"The fitted slope is ‹{in_full(slope)}›.",
    ]
    draft.tell(scenario.opening(draw, n), *numbered_facts(*known))
    draft.show_formulas(TSS_FROM_R2, RESIDUAL_ERROR)
    tss = draft.ask_number(
        _TSS._replace(minimum=float(rss + 1)),
        "Calculate the total sum of squares.",
        solve(TSS_FROM_R2, RSS=rss, R2=r2),
        [
            mistakes.SHARES_EXCHANGED.uses(TSS_FROM_R2.altered("(1 - R2)", "R2")),
            mistakes.R2_SQUARED.changes(R2=r2**2),
            mistakes.R_FOR_R2.uses(TSS_FROM_R2.altered("R2", "sqrt(R2)")).optional(),
            mistakes.EXPLAINED_FOR_TOTAL.uses(TSS_FROM_R2.altered("RSS/", "R2*RSS/")),
            mistakes.SHARE_OF_WRONG_WHOLE.uses(
                Formula("TSS", "RSS*(1 + R2)"), "That takes ‹R2› as a share of the RSS. It is a share of the total."
            ),
            mistakes.EXPLAINED_FOR_TOTAL.uses(
                Formula("TSS", "RSS + RSS/(1 - R2)"), "That adds the RSS to a total which already includes it."
            ),
        ],
    )
    draft.explain(
        f"The line explains {100 * r2}% of the total, so the RSS is the other {100 - 100 * r2}%.",
        tss,
        lead="The total.",
    )
    ask_s(draft, rss, n, 2)
    r = draft.ask_number(
        _R,
        "Calculate the sample correlation of ‹x› and ‹y›.",
        solve(CORRELATION, b_1=slope, R2=r2),
        [
            mistakes.CORRELATION_SIGN.changes(b_1=-slope),
            mistakes.R2_FOR_R.uses(CORRELATION.altered("sqrt(R2)", "R2")),
            mistakes.SHARES_EXCHANGED.changes(R2=1 - r2),
        ],
    )
    draft.explain("With one predictor ‹R2 = r**2›, and ‹r› has the slope’s sign.", r, lead="The correlation.")
    draft.warn_of(tss, mistakes.SHARES_EXCHANGED)
    return tss


def _write_from_centred_sums(draft: Draft, draw: Draw) -> Asked:
    scenario, n = draw.pick(LINE_SCENARIOS), draw.integer(10, 27)
    slope, share = scenario.direction * draw.decimal(1.5, 3, 0.5), draw.decimal(0.3, 0.9, 0.02)
    sxx, sxy, tss = sift(lambda: _draw_centred_sums(draw, n, slope, share), lambda sums: sums[2].denominator == 1)
    draft.givens = as_givens("centred", n=n, sxx=sxx, sxy=sxy, tss=tss)
    sums: dict[str, Exact] = {"(x - xbar)**2": sxx, "(x - xbar)*(y - ybar)": sxy, "(y - ybar)**2": tss}
    draft.tell(
        scenario.opening(draw, n), *numbered_facts(*(equation(f"sum({name})", total) for name, total in sums.items()))
    )
    draft.show_formulas(R2_FROM_SUMS)
    r2 = draft.ask_number(
        _R2,
        "Calculate ‹R2›.",
        solve(R2_FROM_SUMS, Sxy=sxy, Sxx=sxx, TSS=tss),
        [
            mistakes.R_FOR_R2.uses(Formula("R2", f"sqrt({R2_FROM_SUMS.text})")),
            mistakes.SHARES_EXCHANGED.uses(Formula("R2", f"1 - {R2_FROM_SUMS.text}")),
            mistakes.R2_SQUARED.uses(Formula("R2", f"({R2_FROM_SUMS.text})**2")),
        ],
    )
    draft.explain(
        "The three sums are ‹Sxx›, ‹Sxy› and the TSS. The line explains ‹Sxy**2/Sxx› of the TSS.", r2, lead="‹R2›."
    )
    return _ask_rss_and_s(draft, r2, tss, n)


def _draw_centred_sums(draw: Draw, n: int, slope: Fraction, r2: Fraction) -> tuple[int, Fraction, Fraction]:
    sxx = 2 * draw.integer(2 * n, 12 * n)
    return sxx, slope * sxx, slope**2 * sxx / r2


def _write_from_correlation(draft: Draft, draw: Draw) -> Asked:
    scenario, n, s_y = draw.pick(LINE_SCENARIOS), draw.pick((6, 9, 11, 13, 16, 21, 26)), draw.integer(4, 20)
    r = scenario.direction * draw.decimal(0.4, 0.9)
    draft.givens = as_givens("correlation", n=n, s_y=s_y, r=r)
    draft.tell(
        scenario.opening(draw, n),
        *numbered_facts(
            f"The sample standard deviation of ‹y› is {s_y}.",
            f"The sample correlation of ‹x› and ‹y› is ‹{in_full(r)}›.",
        ),
    )
    draft.show_formulas(TSS_FROM_DEVIATION, R2_FROM_R)
    tss = draft.ask_number(
        _TSS_FROM_DEVIATION,
        "Calculate the total sum of squares.",
        solve(TSS_FROM_DEVIATION, n=n, s_y=s_y),
        [
            mistakes.VARIANCE_FOR_SUM_OF_SQUARES.uses(TSS_FROM_DEVIATION.altered("(n - 1)", "n")),
            mistakes.VARIANCE_FOR_SUM_OF_SQUARES.uses(TSS_FROM_DEVIATION.altered("s_y**2", "s_y")),
        ],
    )
    draft.explain(f"The sample variance is the TSS over ‹n - 1›, so {TSS_FROM_DEVIATION}.", tss, lead="The total.")
    r2 = draft.ask_number(_R2, "Calculate ‹R2›.", solve(R2_FROM_R, r=r), [mistakes.R_FOR_R2.gives(abs(r))])
    draft.explain("With one predictor, ‹R2› is the square of the correlation.", r2, lead="‹R2›.")
    return _ask_rss_and_s(draft, r2, tss, n)


def _ask_rss_and_s(draft: Draft, r2: Asked, tss: Fraction | Result, n: int) -> Asked:
    draft.show_formulas(RSS_FROM_R2, RESIDUAL_ERROR)
    rss = draft.ask_number(
        _RSS,
        "Calculate the residual sum of squares.",
        solve(RSS_FROM_R2, R2=r2, TSS=tss),
        [mistakes.SHARES_EXCHANGED.uses(RSS_FROM_R2.altered("(1 - R2)", "R2"))],
    )
    draft.explain("The residuals hold the share that the line does not explain.", rss, lead="The RSS.")
    draft.warn_of(rss, mistakes.R_FOR_R2)
    return ask_s(draft, rss, n, 2)


FORMS = (_write_total_from_r2, _write_from_centred_sums, _write_from_correlation)
