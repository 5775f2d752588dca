"""The chances that a bootstrap sample leaves out an observation, and that a forest's split leaves out a predictor."""

from fractions import Fraction

from quizgen.authoring import Asked, Draft, Draw, Formula, Mistake, Quantity, Result, Slip, solve
from quizgen.subjects.trees.mistakes import COMPLEMENT
from quizgen.subjects.trees.scenarios import Scenario

OUT_OF_BAG = Formula("q", "(1 - 1/n)**n")
EXPECTED_TREES = Formula("trees", "B*q")
MISSED = Formula("q", "(p - m)/p")
ALWAYS_MISSED = Formula("P", "q**s")
BOTH_MISSED = Formula("P", "q*(p - m - 1)/(p - 1)")

# With 8 or 16, the chance would end only after dozens of decimals, and the working would print them all.
_SAMPLE_SIZES = [n for n in range(4, 20) if n not in (8, 16)]

DRAWS_MISCOUNTED = Mistake(
    "random-draws-miscounted",
    "Wrong number of draws",
    "Count the draws that must all miss, and multiply their chances.",
)
LIMIT_USED = Mistake(
    "out-of-bag-limit",
    "Large-sample share used",
    "That is the rule of thumb for a large sample. Work out the exact chance for this ‹n›.",
)
WITH_REPLACEMENT = Mistake(
    "predictors-with-replacement",
    "Predictors drawn with replacement",
    "That draws a split’s candidates with replacement. They are all different predictors.",
)
ONCE_PER_TREE = Mistake(
    "predictors-once-per-tree",
    "Predictors drawn once for a tree",
    "That draws the candidates once. A random forest draws them afresh at every split.",
)
ANY_FOR_ALL = Mistake(
    "any-miss-for-all", "At least one miss counted", "That is the chance of at least one miss. Every one must miss."
)
LEFT_OUT = Quantity(
    "out-of-bag", "The sample is drawn with replacement, and each draw must miss.", maximum=1, positive=True
)
TREES = Quantity("trees", "Each tree has its own sample, with the same chance of leaving it out.", positive=True)
MISS = Quantity("miss", "Every predictor is equally likely to be among a split’s candidates.", maximum=1, positive=True)
MISSES = Quantity("misses", "Ask which of the draws are independent of each other.", maximum=1, positive=True)


def ask_out_of_bag(draft: Draft, draw: Draw, scenario: Scenario) -> Asked:
    n, trees = draw.pick(_SAMPLE_SIZES), draw.integer(5, 45) * 2
    draft.givens = {"n": n, "trees": trees}
    draft.keep_decimals(working=6, answer=3)
    draft.tell(
        f"{scenario.analyst} tries bagging on a training set of only {n} {scenario.units}. Each of {trees} trees is "
        "grown on its own bootstrap sample."
    )
    draft.show_formulas(OUT_OF_BAG)
    slips = [
        COMPLEMENT.uses(Formula("q", f"1 - {OUT_OF_BAG.text}"), "That is the chance of being in the sample."),
        LIMIT_USED.uses(Formula("q", "exp(-1)")),
        DRAWS_MISCOUNTED.uses(OUT_OF_BAG.altered("**n", ""), "That is the chance that one draw misses. All ‹n› must."),
        DRAWS_MISCOUNTED.uses(Formula("q", "1/n"), "That is the chance of being picked in one draw."),
        DRAWS_MISCOUNTED.uses(OUT_OF_BAG.altered("**n", "**(n - 1)"), "That makes one draw too few. There are ‹n›."),
        DRAWS_MISCOUNTED.uses(Formula("q", "(1 - 1/n)**B"), "That makes a draw for each tree. There are ‹n›.", B=trees),
        LIMIT_USED.uses(Formula("q", "1/3")).optional(),
    ]
    prompt = f"Calculate the probability that a given {scenario.unit} is out of bag for a given tree."
    chance = draft.ask_number(LEFT_OUT, prompt, solve(OUT_OF_BAG, n=n), slips)
    chance.allow_rounding()
    prompt = f"Calculate the expected number of trees for which a given {scenario.unit} is out of bag."
    slips = [
        LIMIT_USED.changes(q=Fraction(1, 3)).optional(),
        DRAWS_MISCOUNTED.changes("That counts the observations that one tree leaves out. Count trees.", B=n).optional(),
    ]
    count = draft.ask_number(TREES._replace(maximum=trees), prompt, solve(EXPECTED_TREES, B=trees, q=chance), slips)
    draft.explain(
        f"A bootstrap sample is {n} independent draws, and each misses the {scenario.unit} with probability "
        f"‹1 - 1/{n}›.",
        chance,
        lead="One tree.",
    )
    draft.explain("Every tree has that same chance.", count, lead="All the trees.")
    asked = chance if draw.shape.chance(0.6) else count
    draft.warn_of(asked, COMPLEMENT)
    return asked


def ask_candidates(draft: Draft, draw: Draw, scenario: Scenario) -> Asked:
    of_two, p, splits = draw.shape.chance(0.5), draw.integer(6, 40), draw.integer(2, 5)
    m = draw.integer(max(2, p // 8), max(2, p * 2 // 5))
    draft.givens = {"p": p, "m": m} | ({} if of_two else {"splits": splits})
    strong = "Two of the predictors are" if of_two else "One of the predictors is"
    draft.keep_decimals(working=0, answer=3)
    draft.tell(
        f"{scenario.analyst} fits a random forest for {scenario.amount} with {p} predictors, of which {m} are "
        f"candidates at a split. {strong} much stronger than the rest."
    )
    slips = [
        COMPLEMENT.uses(Formula("q", "m/p"), "That uses the chance that the predictor is a candidate."),
        WITH_REPLACEMENT.uses(Formula("q", "(1 - 1/p)**m")),
        DRAWS_MISCOUNTED.changes("That draws only one candidate for a split.", m=1),
    ]
    prompt = "Calculate the probability that a given strong predictor is not a candidate at a given split."
    miss = draft.ask_number(MISS, prompt, solve(MISSED, p=p, m=m), slips)
    miss.allow_rounding()
    draft.explain(f"A split leaves out {p - m} of the {p} predictors, all equally likely.", miss, lead="One predictor.")
    asked = _ask_both_missed(draft, miss, p, m) if of_two else _ask_always_missed(draft, miss, m, splits)
    draft.show_formulas(MISSED)
    draft.warn_of(asked, ONCE_PER_TREE, WITH_REPLACEMENT)
    return asked


def _ask_both_missed(draft: Draft, miss: Asked, p: int, m: int) -> Asked:
    asked = _ask_misses(
        draft,
        "Calculate the probability that neither strong predictor is a candidate at a given split.",
        solve(BOTH_MISSED, q=miss, p=p, m=m),
        WITH_REPLACEMENT.uses(Formula("P", "q**2"), "That treats the two as independent. No predictor is drawn twice."),
        DRAWS_MISCOUNTED.uses(Formula("P", "1 - 2*m/p"), "That double-counts the splits that draw both."),
        DRAWS_MISCOUNTED.uses(BOTH_MISSED.altered("(p - 1)", "p"), "Only ‹p - 1› places remain for the second."),
        ANY_FOR_ALL.uses(Formula("P", "1 - m*(m - 1)/(p*(p - 1))")),
    )
    draft.explain(
        f"Given that the first is left out, the second must take one of the other {p - m - 1} places, out of {p - 1}.",
        asked,
        lead="Both predictors.",
    )
    return asked


def _ask_always_missed(draft: Draft, miss: Asked, m: int, splits: int) -> Asked:
    asked = _ask_misses(
        draft,
        f"Calculate the probability that the strong predictor is a candidate at none of {splits} given splits.",
        solve(ALWAYS_MISSED, q=miss, s=splits),
        ONCE_PER_TREE.changes(s=1),
        ANY_FOR_ALL.uses(Formula("P", "1 - (1 - q)**s")),
        DRAWS_MISCOUNTED.changes("That has a factor for each candidate. There is one for each split.", s=m),
        DRAWS_MISCOUNTED.changes("That counts the leaves, which are one more than the splits.", s=splits + 1),
        DRAWS_MISCOUNTED.uses(Formula("P", "1 - s*(1 - q)"), "That adds the splits’ chances. Multiply the misses."),
    )
    draft.explain(
        "The candidates are drawn afresh at each split, so the chances multiply.", asked, lead="Several splits."
    )
    return asked


def _ask_misses(draft: Draft, prompt: str, result: Result, commonest: Slip, *rarer: Slip) -> Asked:
    opposite = COMPLEMENT.gives(1 - result.fraction, "That is the chance of the opposite event.")
    return draft.ask_number(MISSES, prompt, result, [commonest, *(slip.optional() for slip in (*rarer, opposite))])
