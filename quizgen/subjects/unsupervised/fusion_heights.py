"""Questions on the heights at which clusters fuse, from a table of dissimilarities."""

from collections.abc import Sequence

from quizgen.authoring import (
    Asked,
    Dendrogram,
    Draft,
    Draw,
    Item,
    Items,
    Quantity,
    Result,
    Slip,
    Table,
    given,
    listed,
    require,
    shown,
    solve,
)
from quizgen.subjects.unsupervised import mistakes
from quizgen.subjects.unsupervised.fusions import (
    Matrix,
    Merge,
    agglomerate,
    average_ignoring_sizes,
    clusters_after,
    cross_distances,
    dendrogram_root,
    draw_matrix,
)
from quizgen.subjects.unsupervised.linkages import LINKAGE_RULES, LINKAGE_WORDS, LINKAGES
from quizgen.subjects.unsupervised.points import group_name, point_name
from quizgen.subjects.unsupervised.scenarios import hierarchy_opening

_ORDINALS = ("first", "second", "third", "fourth")
HEIGHT = Quantity(
    "height",
    "After each fusion, measure from the new cluster as a whole, and look for the closest two again.",
    "Keep a table of the linkages between the current clusters. Its smallest entry is the next height.",
    positive=True,
)
FIRST_HEIGHT = HEIGHT._replace(hint="At first every observation is a cluster of its own.")


def tell_matrix(draft: Draft, draw: Draw, count: int) -> tuple[Matrix, str, list[Merge]]:
    matrix, linkage = draw_matrix(draw, count), draw.shape.pick(("complete", "single", "average"))
    merges = agglomerate(matrix, linkage)
    require(not any(merge.is_tied for merge in merges) and len({merge.height for merge in merges}) == len(merges))
    rows = tuple(
        (point_name(row), *(str(matrix[row][column]) if column < row else "" for column in range(count - 1)))
        for row in range(1, count)
    )
    draft.tell(
        f"{hierarchy_opening(draw, count)} The method is agglomerative hierarchical clustering with {linkage} "
        "linkage, and these are the dissimilarities.",
        Table(("", *map(point_name, range(count - 1))), rows, "l".ljust(count, "r")),
    )
    draft.show_formulas(LINKAGES[linkage])
    draft.givens = {"dissimilarities": matrix, "linkage": linkage}
    draft.explain(
        f"Under {linkage} linkage, two clusters are as far apart as {LINKAGE_WORDS[linkage]} of the dissimilarities "
        "between their members. At each step the closest two fuse.",
        _fusion_steps(matrix, linkage, merges),
        lead="The fusions.",
    )
    return matrix, linkage, merges


def _fusion_steps(matrix: Matrix, linkage: str, merges: Sequence[Merge]) -> Items:
    """Each fusion, with the new cluster's row of the matrix."""
    items = []
    for step, merge in enumerate(merges, 1):
        distances = [str(distance) for distance in cross_distances(matrix, merge.left, merge.right)]
        how = f", from the dissimilarities {listed(distances)}" if distances[1:] else ""
        others = [group for group in clusters_after(merges[:step], len(matrix)) if group != merge.members]
        row = [
            f"{shown(LINKAGE_RULES[linkage](cross_distances(matrix, merge.members, group)))} from {group_name(group)}"
            for group in others
        ]
        text = f"{group_name(merge.left)} and {group_name(merge.right)} fuse at {shown(merge.height)}{how}."
        items.append(Item(f"{step}.", f"{text} The new cluster is {listed(row)}." if row else text))
    return Items(tuple(items))


def fusion_height(matrix: Matrix, linkage: str, merges: Sequence[Merge], merge: Merge) -> tuple[Result, list[Slip]]:
    """A fusion's height, and the slips that can be made once its two clusters are known."""
    distances = cross_distances(matrix, merge.left, merge.right)
    # With one pair, a hint that put the numbers into the formula would be the answer.
    if len(distances) == 1:
        return given(merge.height), other_fusion_slips(merges, merge)
    slips = [
        mistakes.OTHER_LINKAGE.uses(
            formula, f"That takes {LINKAGE_WORDS[other]} of the dissimilarities, as {other} linkage does."
        )
        for other, formula in LINKAGES.items()
        if other != linkage
    ]
    if linkage == "average":
        slips.insert(0, mistakes.SIZES_IGNORED.gives(average_ignoring_sizes(matrix, merges, merge.left, merge.right)))
        slips.append(mistakes.PAIRS_DIVISOR.changes(m=len(merge.members)).optional())
    slips += other_fusion_slips(merges, merge)
    slips += [
        mistakes.WRONG_PAIRS.gives(
            distance,
            "That is the dissimilarity of just one pair. Apply the linkage to every pair between the two clusters.",
        ).optional()
        for distance in distances
        if min(distances) < distance < max(distances)
    ]
    return solve(LINKAGES[linkage], d=distances, m=len(distances)), slips


def other_fusion_slips(merges: Sequence[Merge], merge: Merge) -> list[Slip]:
    nearest_first = sorted(merges, key=lambda other: abs(merges.index(other) - merges.index(merge)))
    return [
        mistakes.OTHER_FUSION.gives(
            other.height, f"That is the height at which {group_name(other.left)} and {group_name(other.right)} fuse."
        ).optional()
        for other in nearest_first[1:5]
    ]


def ask_heights(draft: Draft, draw: Draw) -> Asked:
    matrix, linkage, merges = tell_matrix(draft, draw, 5)
    # A lone fraction would stand out among the options.
    require(len(merges[2].members) > 2 and merges[2].height.denominator == 1)
    rivals = {other: agglomerate(matrix, other) for other in LINKAGE_RULES if other != linkage}
    answers = []
    for step, merge in enumerate(merges):
        result, slips = fusion_height(matrix, linkage, merges, merge)
        distances = cross_distances(matrix, merge.left, merge.right)
        own_heights = {rule(distances) for rule in LINKAGE_RULES.values()}
        other_linkage_slips = [
            mistakes.OTHER_LINKAGE.gives(run[step].height, f"That is the height under {other} linkage.").optional()
            for other, run in rivals.items()
            if run[step].height not in own_heights
        ]
        quantity = (HEIGHT if step else FIRST_HEIGHT).of(step + 1)
        prompt = f"Calculate the height of the {_ORDINALS[step]} fusion."
        answers.append(draft.ask_number(quantity, prompt, result, [*slips, *other_linkage_slips]))
    draft.explain("Each fusion is drawn at its height.", Dendrogram(dendrogram_root(merges)), lead="The dendrogram.")
    draft.warn_of(answers[-1], mistakes.SIZES_IGNORED, mistakes.OTHER_LINKAGE)
    return answers[2]
