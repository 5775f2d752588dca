"""Questions on cutting a dendrogram, and on the height at which two observations join."""

import math
from collections.abc import Sequence
from itertools import pairwise

from quizgen.authoring import (
    Asked,
    Axis,
    Dendrogram,
    Draft,
    Draw,
    ListedOptions,
    MultipleChoice,
    Quantity,
    Result,
    Slip,
    counted,
    given,
    listed,
    require,
)
from quizgen.subjects.unsupervised import mistakes
from quizgen.subjects.unsupervised.count_options import COUNT_OPTIONS, count_options
from quizgen.subjects.unsupervised.fusion_heights import fusion_height, other_fusion_slips, tell_matrix
from quizgen.subjects.unsupervised.fusions import Merge, clusters_after, dendrogram_root, draw_merges, merge_joining
from quizgen.subjects.unsupervised.points import group_name, point_name
from quizgen.subjects.unsupervised.scenarios import hierarchy_opening

_FEWEST_CLUSTERS = 2
JOIN = Quantity(
    "join",
    "Two observations join only when the whole clusters that hold them fuse.",
    "Follow each of the two up through its fusions, and take the height of the first fusion that holds both.",
    positive=True,
)


def _ask_cut(draft: Draft, draw: Draw, merges: Sequence[Merge], cut: int, *, explains: bool) -> ListedOptions:
    """Asks how many clusters a cut leaves, and who is in one of them."""
    leaves = merges[-1].members
    groups = clusters_after([merge for merge in merges if merge.height < cut], len(leaves))
    count, question = len(groups), f"Determine the number of clusters that a cut at height {cut} gives."
    wrong = {
        count - 1: mistakes.FUSIONS_COUNTED,
        len(leaves) - count: mistakes.FUSIONS_COUNTED,
        sum(len(group) > 1 for group in groups): mistakes.LONE_LEAVES_MISSED,
    }
    hint = "Every fusion below the cut leaves one cluster fewer."
    draft.ask_number(
        Quantity(
            "clusters",
            hint,
            "Start from the number of observations, and take off one for each fusion below the cut.",
            minimum=1,
            maximum=len(leaves),
            is_count=True,
        ),
        question,
        count,
        [mistake.gives(value) for value, mistake in wrong.items()],
    )
    group = draw.pick([group for group in groups if len(group) > 1])
    member = draw.pick(group)
    larger = next(merge.members for merge in merges if member in merge.members and merge.height > cut)
    draft.ask_choice(
        Quantity(
            "companions",
            "A cluster is everything that hangs from one branch that the cut crosses.",
            f"Follow {point_name(member)} up through the fusions below the cut, and list all that it has joined.",
        ),
        f"Which other observations are in {point_name(member)}’s cluster after that cut?",
        [point_name(place) for place in sorted(group) if place != member],
        [mistakes.CUT_MISREAD.picks([point_name(place) for place in sorted(larger) if place != member])],
        choices=[point_name(place) for place in sorted(leaves) if place != member],
        several=True,
        aliases={str(place + 1): point_name(place) for place in leaves if place != member},
    )
    draft.givens |= {"cut": cut, "member": member + 1}
    if explains:
        draft.explain(
            f"A cut at {cut} keeps the {counted(len(leaves) - count, 'fusion')} below it. That leaves {count} "
            f"clusters: {listed([group_name(group) for group in groups])}.",
            Dendrogram(dendrogram_root(merges), cut=cut),
            lead="The cut.",
        )
    return count_options(
        question,
        count,
        _FEWEST_CLUSTERS,
        {value: (mistake, mistake.explanation) for value, mistake in wrong.items()},
        mistakes.CUT_MISREAD,
        hint,
    )


def _ask_join(draft: Draft, merge: Merge, pair: tuple[int, int], height: Result, slips: Sequence[Slip]) -> Asked:
    first, second = map(point_name, pair)
    draft.givens["pair"] = [place + 1 for place in pair]
    join = draft.ask_number(
        JOIN, f"Determine the height at which {first} and {second} are first in the same cluster.", height, slips
    )
    draft.explain(
        f"They stay apart until {group_name(merge.left)} and {group_name(merge.right)} fuse, at height {join}.",
        lead=f"{first} and {second}.",
        about=join,
    )
    draft.warn_of(join, mistakes.ADJACENT_AS_CLOSE, mistakes.DIRECT_DISSIMILARITY)
    return join


def read_and_cut(draft: Draft, draw: Draw) -> MultipleChoice:
    merges, count = draw_merges(draw, 9), _FEWEST_CLUSTERS + draw.outcome.integer(0, COUNT_OPTIONS - 1)
    asks_count, cut = draw.shape.chance(0.5), int(merges[-count].height) + 1
    pairs = [
        pair
        for pair in pairwise(merges[-1].members)
        if len(merge_joining(merges, *pair).members) > 2 and merge_joining(merges, *pair) in merges[2:-2]
    ]
    require(pairs)
    pair = draw.pick(pairs)
    merge = merge_joining(merges, *pair)
    draft.tell(
        f"{hierarchy_opening(draw, 9)} Hierarchical clustering gives this dendrogram.",
        Dendrogram(dendrogram_root(merges), Axis("Height", step=2)),
    )
    draft.givens = {"fusions": [[min(each.left) + 1, min(each.right) + 1, each.height] for each in merges]}
    options = _ask_cut(draft, draw, merges, cut, explains=asks_count or draw.style == "open")
    first_fusions = [next(each for each in merges if place in each.members) for place in pair]
    slips = [mistakes.ADJACENT_AS_CLOSE.gives(each.height) for each in first_fusions]
    slips += other_fusion_slips([each for each in merges if each == merge or each not in first_fusions], merge)
    join = _ask_join(draft, merge, pair, given(merge.height), slips)
    return options if asks_count else join


def build_and_cut(draft: Draft, draw: Draw) -> Asked:
    matrix, linkage, merges = tell_matrix(draft, draw, 6)
    merge, count = merges[draw.integer(2, 3)], draw.integer(2, 4)
    cut = math.floor((merges[-count].height + merges[1 - count].height) / 2)
    pair = draw.pick(merge.left), draw.pick(merge.right)
    require(cut > merges[-count].height and matrix[pair[0]][pair[1]] != merge.height and merge.height.denominator == 1)
    _ask_cut(draft, draw, merges, cut, explains=draw.style == "open")
    height, slips = fusion_height(matrix, linkage, merges, merge)
    return _ask_join(
        draft, merge, pair, height, [mistakes.DIRECT_DISSIMILARITY.gives(matrix[pair[0]][pair[1]]), *slips]
    )
