"""A question on the Bayes classifier and its error rate."""

from fractions import Fraction
from itertools import pairwise

from quizgen.authoring import (
    Asked,
    Draft,
    Draw,
    Formula,
    Line,
    Mistake,
    Quantity,
    Slip,
    in_full,
    listed,
    sift,
    solve,
    table,
)

BAYES_ERROR = Formula("error", "1 - sum(w*p_max)")
_IN_A_GROUP = Formula("e_g", "1 - max(p)")
_OVERALL = Formula("error", "sum(w*e_g)")

ACCURACY_GIVEN = Mistake(
    "accuracy-for-error", "Accuracy given for the error rate", "That is the chance of being right."
)
GROUPS_UNWEIGHTED = Mistake(
    "bayes-groups-unweighted", "Groups not weighted by their shares", "That does not weight each group by its share."
)
ONE_CLASS_FOR_ALL = Mistake(
    "bayes-one-class",
    "One class predicted everywhere",
    "That predicts the same class for everyone. The Bayes classifier chooses afresh in each group.",
)
ONE_WRONG_CLASS = Mistake(
    "bayes-one-wrong-class",
    "Only one wrong class counted",
    "That counts only one of the other classes. Both of them are errors.",
)
CLASS_AT_RANDOM = Mistake(
    "bayes-class-at-random",
    "Class drawn at random",
    "That is the error of guessing classes in proportion to their chances. Always choose the likeliest.",
)
GROUP_OMITTED = Mistake(
    "bayes-group-omitted", "Groups left out", "That leaves out some groups. Every group has errors."
)
BAYES_MISTAKES = (ACCURACY_GIVEN, GROUPS_UNWEIGHTED, ONE_CLASS_FOR_ALL, ONE_WRONG_CLASS, CLASS_AT_RANDOM, GROUP_OMITTED)

_GROUP_ERROR = Quantity("group-error", "Decide which class the classifier names for this group.", minimum=0, maximum=1)
_BAYES_ERROR_RATE = _GROUP_ERROR._replace(
    name="bayes-error", hint="Find the best prediction in each group, and how often it is wrong."
)
# Each names a case, the one predictor, its groups and the classes.
_SCENARIOS = (
    ("policyholder", "Region", ("north", "south", "east", "west"), ("renews", "lapses", "switches")),
    ("claim", "Type", ("fire", "theft", "flood", "storm"), ("paid", "denied", "disputed")),
    ("loan", "Purpose", ("car", "home", "study", "business"), ("repaid", "late", "defaulted")),
    ("applicant", "Channel", ("agent", "broker", "online", "phone"), ("standard", "preferred", "declined")),
)


def ask_bayes_error(draft: Draft, draw: Draw) -> Asked:
    case, predictor, all_groups, all_classes = draw.pick(_SCENARIOS)
    groups, classes = all_groups[: draw.shape.integer(3, 4)], all_classes[: draw.shape.integer(2, 3)]
    shares = sift(lambda: _draw_probabilities(draw, len(groups)), lambda shares: max(shares) <= Fraction(1, 2))
    rows = _draw_class_probabilities(draw, len(groups), len(classes))
    columns = dict(zip(map(str.capitalize, classes), zip(*rows, strict=True), strict=True))
    draft.tell(
        f"Each {case} is to be classed as {listed([f'“{name}”' for name in classes], 'or')}, by "
        f"{predictor.lower()} alone. The table gives each group’s share of the population, and the true probability "
        "of each class within that group.",
        table({predictor: groups, "Share": shares, **columns}),
    )
    draft.show_formulas(BAYES_ERROR)
    draft.givens = {"shares": list(map(in_full, shares)), "probabilities": [list(map(in_full, row)) for row in rows]}

    slips = [ACCURACY_GIVEN.uses(Formula("e_g", "max(p)")), ONE_WRONG_CLASS.uses(Formula("e_g", "min(p)"))]
    prompt = "Calculate the Bayes classifier’s error rate within the group “{}”."
    errors = [
        draft.ask_number(_GROUP_ERROR.of(place), prompt.format(group), solve(_IN_A_GROUP, p=row), slips)
        for place, (group, row) in enumerate(zip(groups, rows, strict=True), start=1)
    ]
    cells = ((group, [error]) for group, error in zip(groups, errors, strict=True))
    draft.grid("Calculate the Bayes classifier’s error rate within each group.", [predictor, "Error rate"], cells)
    slips = _overall_slips(shares, rows)
    total = draft.ask_number(
        _BAYES_ERROR_RATE, "Calculate the Bayes error rate.", solve(_OVERALL, w=shares, e_g=errors), slips
    )
    draft.explain(
        "The Bayes classifier names the likeliest class in each group, and is wrong whenever another class occurs.",
        *(Line(error, group) for group, error in zip(groups, errors, strict=True)),
        lead="Within each group.",
    )
    draft.explain(
        "Weight each group’s error rate by its share.",
        total,
        "No classifier that uses this predictor alone can have a lower expected error rate.",
        lead="Overall.",
    )
    draft.warn_of(total, ACCURACY_GIVEN)
    return total


def _overall_slips(shares: list[Fraction], rows: list[list[Fraction]]) -> list[Slip]:
    commonest = max(zip(*rows, strict=True), key=lambda column: sum(w * p for w, p in zip(shares, column, strict=True)))
    return [
        GROUPS_UNWEIGHTED.changes(w=[Fraction(1, len(shares))] * len(shares)).optional(),
        ONE_CLASS_FOR_ALL.changes(e_g=[1 - p for p in commonest]),
        CLASS_AT_RANDOM.changes(e_g=[1 - sum(p**2 for p in row) for row in rows]).optional(),
        GROUPS_UNWEIGHTED.changes(
            "That also divides by the number of groups. The shares already make it an average.",
            w=[share / len(shares) for share in shares],
        ),
        GROUP_OMITTED.changes(
            "That counts errors only in the groups where the commonest class is predicted.",
            w=[share * (p == max(row)) for share, p, row in zip(shares, commonest, rows, strict=True)],
        ),
        GROUP_OMITTED.uses(
            Formula("error", "min(e_g)"), "That is the error rate in the easiest group alone."
        ).optional(),
    ]


def _draw_class_probabilities(draw: Draw, groups: int, classes: int) -> list[list[Fraction]]:
    """A row for each group. Each has one likeliest class, and that is not the same class in every group."""

    def draw_row() -> list[Fraction]:
        return sift(lambda: _draw_probabilities(draw, classes), lambda row: row.count(max(row)) == 1)

    def are_varied(rows: list[list[Fraction]]) -> bool:
        return len({row.index(max(row)) for row in rows}) > 1 and len(set(map(tuple, rows))) == len(rows)

    return sift(lambda: [draw_row() for _ in range(groups)], are_varied)


def _draw_probabilities(draw: Draw, count: int) -> list[Fraction]:
    """They are positive tenths that add up to 1."""
    cuts = [0, *sorted(draw.sample(range(1, 10), count - 1)), 10]
    return [Fraction(high - low, 10) for low, high in pairwise(cuts)]
