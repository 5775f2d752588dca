import math

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from quizgen.checker.numbers import read_number
from quizgen.checker.typed import UnreadableError
from tests.support.sample import THOROUGH

AIC = 40 * math.log(950 / 40) + 6

FORMS = {
    4.75: [
        "4.75", " 4.75\n", "+ 4.75", "004.7500", "4,75", "4.75.", "4.75...", "4.75…", "4·75", "٤٫٧٥", "４．７５",
        "𝟒.𝟕𝟓", "4.75\t",
        "\u200e4.75\u200f", "4.75\u00a0", "'4.75'", '"4.75"', "“4.75”", "`4.75`", "**4.75**", "[4.75]", "{4.75}",
        "((4.75))", "19 ÷ 4", "19⁄4", "19∕4", "-19/-4", "4 3/4", "4  3 / 4", "4 and 3/4", "4 ¾", "4+¾", "475%",
        "475 percent", "475e-2", "0.475E1", "0,475e1", "=4.75", "= 19/4", "≈4.75", "≈ 4,75", "~ 4.75", "about 4.75",
        "approx. 4.75", "Cp 4.75", "Cp: 4.75", "Cp is 4.75", "Cp ≈ 4.75", "Cₚ = 4.75", "C_{p} = 4.75", "Cp(M3) = 4.75",
        "M3: Cp = 4.75", "Mallows' Cp = 4.75", "σ̂² = 4.75", "E[Cp] = 4.75", "ΔCp = +4.75", "answer: 4.75",
        "The answer is 4.75.", "Cp = 19/4 = 4.75", "Cp = RSS/σ̂² − n + 2k = 4.75", "4.750 (3 d.p.)",
        "4.75 to 2 decimal places", "$4.75$", "$$4.75$$", r"\[4.75\]", r"\frac{19}{4}", r"\tfrac{19}{4}",
        r"4\frac{3}{4}", r"4\frac34", r"\boxed{4.75}", r"4{,}75", r"C_p \approx 4.75", r"\text{Cp} = 4.75",
        r"\hat{\sigma}^2 = 4.75", r"\frac{735}{20} - 40 + 2 \cdot 4", r"\left(\frac{19}{4}\right)", "735/20-40+2(4)",
        "735/20 - 40 + 2 x 4", "735/20 – 40 + 2·4", "36,75 - 40 + 8", "(19)(0.25)", "9.5 times 0.5", "sqrt(22.5625)",
        "√22.5625", r"\sqrt{22.5625}", "19*2^-2", "19*2**-2", "19×2⁻²",
    ],
    -0.035: [
        "−0.035", "–0.035", "—0.035", "‐0.035", "﹣0.035", "-.035", "−0,035", "(-0.035)", "-(3.5e-2)",
        "-3.5%", "−3,5 %", r"-3.5\%", "-7/200", "7/(-200)", "-3.5×10⁻²", "-3.5*10^(-2)", r"-3.5\times10^{-2}",
        "-3.5E−2", "adj. R² = −0.035", "R_adj^2 = -.035", "adjusted R2 -0.035", "adjusted R-squared = -0.035",
    ],
    1234567.5: ["1,234,567.5", "1 234 567,5", "1.234.567,5", "1\u2009234\u2009567.5", "1'234'567.5", "12,34,567.5"],
    18: ["18 days", "18 years.", "18 df", "18 degrees of freedom", "18 trees", "18 per month", "18 claims a year"],
    0.156757: ["0.156 757", ",156757", "15.6757%"],
    4: ["4", "4.", "four", "k = 4", "4 coefficients", "k = 4 parameters", "2²", "2^2", "log10(10000)", "log_10 10000"],
    AIC: [
        "40 ln(950/40) + 2(3)", "40ln（23.75）+6", "40 LN(23.75)+6", "40*log(950/40)+6", "=40*LN(950/40)+2*3",
        "40[ln 950 − ln 40] + 6", r"40\ln\left(\frac{950}{40}\right)+6", r"40\,\log_e(23.75) + 6", "40 ln(23,75) + 6",
        "AIC = 40 ln 23.75 + 2(2 + 1)", "6 + ln(23.75) × 40", "ln(exp(6)) + 40ln23.75", "ln(e^6) + 40 ln 23.75",
    ],
    40 * math.log(2 * math.pi): ["40 ln 2π", "40 ln(2pi)", r"40\ln(2\pi)"],
}  # fmt: skip

UNREADABLE = [
    "", " ", "?", ".", "-", "()", "6 or 4.75", "4.75 or 6", "4.75, 6", "4.75; 6", "4.75 6", "4.75 and 6", "6 = 4.75",
    "4.75abc", "4.75e", "4.75x", "x4.75", "4.75!", "4.75?", "4..75", "4.7.5", "4,7,5", "1,23.5", "4.75+", "*4.75",
    "(4.75", "4.75)", "±4.75", "+-4.75", "4.75 ± 0.1", "4.75 +/- 0.1", "<4.75", "Cp > 4.75", "Cp >= 4.75", "Cp != 4.75",
    "Cp ≠ 4.75", r"Cp \le 4.75", "not 4.75", "Cp is not 4.75", "not Cp = 4.75", "at least 4.75", "k = 4, Cp = 4.75",
    "Cp 6.5 or Cp = 4.75", "Cp =", "no idea", "nan", "inf", "∞", "0x1F", "1_000", "4①", "4₂", "4 5/4", "1/0", "ln(0)",
    "ln(-1)", "ln(-1) = 4.75", "sqrt(-1)", "(-8)^0.5", "0^-1", "40 ln 950/40 + 6", "ln 2^3", "ln", r"\frac{1}",
    "9^9^9^9", "1e999", "10^101/10^100", "exp(1000)", "__import__('os')", "4.75\x00", "\ud800",
    "343.2 million", "2 decades", "5 hundred hours", "18 days 3", "3 years 2 days", "days", "per year",
    "1" * 201, "(" * 31 + "1" + ")" * 31,
]  # fmt: skip


@pytest.mark.parametrize(("typed", "value"), [(typed, value) for value, forms in FORMS.items() for typed in forms])
def test_a_number_is_read_as_people_type_it(typed, value):
    (reading,) = read_number(typed)
    assert reading.value == pytest.approx(value, rel=1e-11)
    assert read_number(reading.echo)[0].value == reading.value


@pytest.mark.parametrize("typed", UNREADABLE, ids=ascii)
def test_text_that_is_not_one_value_is_refused_with_a_reason(typed):
    with pytest.raises(UnreadableError, match=r"\w+ \w+"):
        read_number(typed)


def test_the_limits_themselves_are_allowed():
    assert read_number("(" * 30 + "1" + ")" * 30)[0].value == 1
    assert read_number("1+" * 99 + "10")[0].value == 109
    assert read_number("-" * 199 + "4")[0].value == -4
    assert read_number("√" * 199 + "1")[0].value == 1


@pytest.mark.parametrize(
    ("typed", "echo"),
    [
        ("4.750", "4.75"),
        ("-0", "0"),
        ("4 3/4", "4.75"),
        ("22%", "0.22"),
        ("1.3×10²", "130"),
        ("-(3.5e-2)", "-0.035"),
        ("1.5e-7", "0.00000015"),
        ("2^40", "2^40 = 1099511627776"),
        ("1 - 780/1000", "1 - 780/1000 = 0.22"),
        ("6/2(3)", "6/2*3 = 9"),
        ("2 log 1", "2*ln(1) = 0"),
    ],
)
def test_the_echo_shows_how_the_text_was_read(typed, echo):
    assert read_number(typed)[0].echo == echo


def test_only_log_draws_a_note_that_it_was_read_as_ln():
    notes = [read_number(typed)[0].note for typed in ("log(2)", "ln(2)", "log10(2)")]
    assert notes == ["log was read as ln, the natural logarithm.", "", ""]


def test_a_comma_that_could_be_either_mark_has_both_readings():
    assert [reading.value for reading in read_number("132,703")] == [132703, 132.703]
    assert [reading.value for reading in read_number("0,157")] == [0.157]


PIECES = [
    *"0123456789+-*/^().,%= e",
    "ln",
    "log",
    "sqrt",
    "exp",
    "pi",
    "²",
    "⁻",
    "¾",
    "√",
    "x",
    r"\frac",
    "{",
    "}",
    "Cp",
]


@settings(max_examples=15_000 if THOROUGH else 400, derandomize=True, deadline=None)
@given(st.text(max_size=220) | st.lists(st.sampled_from(PIECES), max_size=12).map("".join))
@example("0e" + "9" * 190)
@example("1e-" + "9" * 190 + "=0")
def test_any_text_is_refused_or_read_and_its_echo_reads_back(typed):
    try:
        readings = read_number(typed)
    except UnreadableError as error:
        assert str(error).isprintable()  # noqa: PT017
        return
    for reading in readings:
        assert [again.value for again in read_number(reading.echo)] == [reading.value]


def _sums(inner):
    signs = st.sampled_from("+-*")
    return st.builds("{} {} {}".format, inner, signs, inner) | st.builds("-({})/7".format, inner)


@settings(max_examples=2000 if THOROUGH else 80, derandomize=True, deadline=None)
@given(st.recursive(st.integers(0, 99).map(str), _sums, max_leaves=6))
def test_arithmetic_agrees_with_python(working):
    assert read_number(working)[0].value == pytest.approx(eval(working), rel=1e-9, abs=1e-6)
