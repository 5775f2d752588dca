"""Questions on the within-cluster variation that K-means lowers."""

from quizgen.authoring import Asked, Derived, Draft, Draw, Formula, Quantity, sift, solve
from quizgen.subjects.unsupervised import mistakes
from quizgen.subjects.unsupervised.k_means_steps import ONE_PASS, cluster_name, explain_pass, tell_start
from quizgen.subjects.unsupervised.partitions import Partition, draw_partition
from quizgen.subjects.unsupervised.points import centroid, coordinates_text, group_name

VARIATION = Formula("W", "2*sum((x - xbar)**2 + (y - ybar)**2)")
PAIRWISE = (
    "A cluster’s variation is the sum of the squared Euclidean distances over all ordered pairs of its observations, "
    "divided by its size."
)


def _variation_of(draft: Draft, partition: Partition, cluster: int, when: str, *, is_asked: bool) -> Derived:
    points = partition.points_of(cluster)
    (xs, ys), centre, size = zip(*points, strict=True), centroid(points), len(points)
    formula = Formula(f"W_{cluster + 1}", VARIATION.text)
    result = solve(formula, x=xs, y=ys, xbar=centre[0], ybar=centre[1], m=size)
    overall = centroid(partition.points)
    slips = [
        mistakes.TWO_OMITTED.uses(formula.altered("2*sum", "sum")),
        mistakes.SIZE_OMITTED.uses(formula.altered("2*sum", "2*m*sum")),
        mistakes.DISTANCES_UNSQUARED.uses(
            formula.altered("((x - xbar)**2 + (y - ybar)**2)", "(sqrt((x - xbar)**2 + (y - ybar)**2))")
        ),
        mistakes.DOUBLED_TWICE.uses(formula.altered("2*sum", "4*sum")),
        mistakes.SIZE_TWICE.uses(formula.altered("2*sum", "2/m*sum")),
        mistakes.OTHER_CENTROID.changes(xbar=overall[0], ybar=overall[1]),
    ]
    quantity = Quantity("variation", "Distances to the centroid give a shorter way than listing every pair.", minimum=0)
    prompt = f"Calculate the variation of {cluster_name(cluster)}."
    variation = (
        draft.ask_number(quantity, prompt, result, slips, model=cluster_name(cluster))
        if is_asked
        else draft.derive(result, *slips)
    )
    draft.explain(
        f"The centroid of {group_name(partition.members(cluster))} is {coordinates_text(centre)}.",
        variation,
        lead=f"{cluster_name(cluster)}{when}.",
    )
    return variation


def _ask_total(draft: Draft, partition: Partition, quantity: str, when: str = "", *, by_cluster: bool = False) -> Asked:
    parts = [_variation_of(draft, partition, cluster, when, is_asked=by_cluster) for cluster in partition.clusters]
    prompt = f"Calculate the total within-cluster variation{when}."
    hint = "Work one cluster at a time, each about its own centroid."
    total = draft.ask_number(Quantity(quantity, hint, minimum=0), prompt, solve(Formula("W_total", "sum(W)"), W=parts))
    draft.explain("Add the clusters’ variations.", total)
    return total


def _explain_shortcut(draft: Draft) -> None:
    draft.show_formulas(VARIATION)
    draft.explain(
        "The sum over ordered pairs, divided by the size, equals twice the sum of the squared distances to the "
        "centroid.",
        lead="A shortcut.",
    )


def ask_variation(draft: Draft, draw: Draw) -> Asked:
    start = draw_partition(draw, draw.shuffled(draw.shape.pick(([2, 3], [3, 4], [2, 3, 3]))))
    tell_start(draft, draw, start, PAIRWISE)
    _explain_shortcut(draft)
    total = _ask_total(draft, start, "total", by_cluster=True)
    draft.warn_of(total, mistakes.TWO_OMITTED)
    return total


def ask_improvement(draft: Draft, draw: Draw) -> Asked:
    """The new clusters hold two and four observations, so that their centroids are short decimals."""
    start = sift(
        lambda: draw_partition(draw, [3, 3]),
        lambda drawn: drawn.has_a_clear_step() and drawn.reassigned().labels.count(0) in (2, 4),
    )
    tell_start(draft, draw, start, f"{ONE_PASS} {PAIRWISE}")
    _explain_shortcut(draft)
    before = _ask_total(draft, start, "total", " at the start")
    explain_pass(draft, start)
    after = _ask_total(draft, start.reassigned(), "new-total", " after one iteration")
    fall = draft.ask_number(
        Quantity("fall", "You need the total for both sets of clusters.", minimum=0),
        "Calculate the amount by which one iteration lowers the total within-cluster variation.",
        solve(Formula("fall", "W_before - W_after"), W_before=before, W_after=after),
    )
    draft.explain("An iteration can never raise the total.", fall, lead="The improvement.")
    draft.warn_of(before, mistakes.TWO_OMITTED)
    return fall
