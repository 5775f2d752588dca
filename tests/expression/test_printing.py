from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from quizgen.errors import QuizgenError
from quizgen.expression.notations import LATEX, MATHML, TEXT
from quizgen.expression.printing import print_math
from quizgen.expression.prose import literal, plain
from quizgen.expression.tree import parse, spell

expressions = st.recursive(
    st.sampled_from(["2", "0.50", "n", "RSS_F", "sigma2"]),
    lambda inner: (
        st.builds("({} {} {})".format, inner, st.sampled_from(["+", "-", "*", "/", "**"]), inner)
        | st.builds("{}({})".format, st.sampled_from(["log", "sqrt", "-"]), inner).map("({})".format)
    ),
    max_leaves=8,
)


@pytest.mark.parametrize(
    ("line", "text"),
    [
        ("Cp = RSS/sigma2 - n + 2*k", "Cp = RSS/σ̂² − n + 2k"),
        ("40*log(950/40) + 2*3 ≈ 132.703", "40 ln(950/40) + 2(3) ≈ 132.703"),
        ("1 - (800/37)/(1000/39)", "1 − (800/37)/(1000/39)"),
        ("5 - (-3) - (2 - 1)", "5 − (−3) − (2 − 1)"),
        ("2*(3/4)", "2(3/4)"),
        ("R2adj = 0.220", "adj R² = 0.220"),
    ],
)
def test_mathematics_prints_in_the_order_written(line, text):
    assert print_math(line, TEXT) == text


def test_a_stacked_fraction_is_never_mistaken_for_a_mixed_number():
    assert print_math("2*(3/4)", LATEX, stacked=True) == r"2 \times \dfrac{3}{4}"


@settings(derandomize=True)
@given(expressions)
def test_an_expression_is_spelled_so_that_it_parses_back(text):
    assert parse(spell(parse(text))) == parse(text)


@settings(derandomize=True)
@given(expressions, st.booleans())
def test_mathml_is_well_formed(text, stacked):
    root = ElementTree.fromstring(f"<math>{print_math(f'n < {text}', MATHML, stacked=stacked)}</math>")
    assert all(len(element) == 2 for element in root.iter() if element.tag in ("mfrac", "msub", "msup"))


@pytest.mark.parametrize("text", ["__import__('os')", "n.real", "[1]", "'a'", "log(1, 2)", "1 +", "(" * 500])
def test_anything_but_arithmetic_is_a_damaged_formula(text):
    with pytest.raises(QuizgenError, match="damaged formula"):
        parse(text)


@settings(derandomize=True)
@given(st.text("‹›k$ "))
def test_a_users_text_stays_text_in_prose(text):
    assert plain(f"‹k = 1› {literal(text)} ‹n›") == f"k = 1 {text} n"
