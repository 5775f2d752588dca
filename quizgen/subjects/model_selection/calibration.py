"""Mallows' Cp set beside a model's size, in words and as a plot."""

from collections.abc import Mapping, Sequence

from quizgen.authoring import Asked, Axis, Draft, Guide, Plot, Point, Series, Text
from quizgen.subjects.model_selection.study import Candidate

CP_EQUALS_K = Guide(y=0, slope=1, name="Cp = k")
# More labelled points than this would only bury the result.
_MOST_PLOTTED_MODELS = 12


def describe_calibration(model: Candidate, cp: Asked, *, is_full: bool = False) -> Text:
    k, excess = model.k, cp.part.value - model.k
    if is_full:
        return f"{model.name} is the full model, whose ‹Cp› equals its ‹k› by construction, so that is no sign of fit."
    opening = f"{model.name}’s ‹Cp› of ‹{cp.part.answer}› is"
    if abs(excess) < 1e-9:
        return f"{opening} equal to its ‹k = {k}›, which is consistent with an adequate model but does not prove it."
    if excess < 0:
        return f"{opening} below its ‹k = {k}›. Sampling variation often does that, and it proves nothing by itself."
    if excess <= 2:
        return f"{opening} a little above its ‹k = {k}›, which is consistent with an adequate model but is no proof."
    return f"{opening} well above its ‹k = {k}›, which suggests, but does not prove, that it misses some structure."


def explain_cp_plot(
    draft: Draft, candidates: Sequence[Candidate], scores: Mapping[str, Asked], winners: Sequence[str]
) -> None:
    """Cp against k, leaving out any model so far above the line that the rest would be squashed onto it."""
    values = {model: scores[model.name].part.value for model in candidates}
    ceiling = max(min(values.values()), 0) + 10 * max(model.k for model in candidates)
    near = sorted((model for model in candidates if values[model] <= ceiling), key=values.__getitem__)
    near = near[:_MOST_PLOTTED_MODELS]
    if len(near) < 2:
        return
    note = [f"The plot shows the {len(near)} models with the smallest ‹Cp›."] * (len(near) < len(candidates))
    points = (
        Point(model.k, round(values[model], 4), model.name, winner=model.name in winners)
        for model in candidates
        if model in near
    )
    plot = Plot(Axis("Coefficients, k"), Axis("Cp", low=0), [Series(tuple(points))], [CP_EQUALS_K])
    draft.explain(*note, plot, about=list(scores.values())[-1])
