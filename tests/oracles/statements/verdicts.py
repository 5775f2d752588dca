"""Ways for a check to say which of two wordings holds, each known by the first words in which it differs."""

import numpy as np


def named(checks):
    """A decorator that files a check under the name of its statement."""

    def file(check):
        checks[check.__name__.replace("_", "-")] = check
        return check

    return file


def seeded():
    return np.random.default_rng(2027)


def either(found, if_found, otherwise):
    """The verdicts of two wordings, of which the second denies the first."""
    return {if_found: bool(found), otherwise: not found}


def compared(first, second, if_less, if_greater):
    """A wording holds if its inequality does in every case."""
    return {if_less: bool(np.all(np.less(first, second))), if_greater: bool(np.all(np.greater(first, second)))}


def matching(value, candidates, within=1e-8):
    return {words: bool(np.allclose(value, other, rtol=0, atol=within)) for words, other in candidates.items()}


def never_falls(values):
    return bool(np.all(np.diff(values) >= -1e-9))
