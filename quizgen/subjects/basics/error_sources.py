"""What the questions on bias and variance share: two quantities, the methods that they name, and the noise."""

from quizgen.authoring import Draft, Draw, Quantity, Slip
from quizgen.subjects.basics.bias_variance_mistakes import NOISE_MISUSED, NOISE_OMITTED

EXPECTED_MSE = Quantity("mse", "There are three sources of error, and all must be in the same units.", positive=True)
VARIANCE = Quantity("variance", "The variance is about the fits alone, whatever the truth may be.", minimum=0)

METHODS = (
    "a smoothing spline",
    "a regression tree",
    "nearest neighbours",
    "ridge regression",
    "a polynomial regression",
)


def tell_noise(draft: Draft, draw: Draw) -> tuple[int, list[Slip]]:
    """States the size of the noise. It returns the noise's variance, and the slips that the wording invites."""
    sigma = draw.integer(2, 7)
    if draw.shape.chance(0.5):
        noise = sigma**2
        slip = NOISE_MISUSED.changes("That uses the noise’s standard deviation. Square it.", sigma2=sigma)
        draft.tell(f"The noise in the response has a standard deviation of {sigma}.")
        draft.explain(
            f"The irreducible error is the variance of the noise: ‹sigma2 = {sigma}**2 = {noise}›.", lead="The noise."
        )
    else:
        noise = draw.integer(3, 12)
        slip = NOISE_MISUSED.changes("That squares the noise’s variance, which is already a square.", sigma2=noise**2)
        draft.tell(f"The noise in the response has a variance of {noise}.")
    draft.givens["noise"] = noise
    return noise, [NOISE_OMITTED.changes(sigma2=0), slip]
