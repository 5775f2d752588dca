"""Seeds the draws that quizgen leaves to chance. Run as a script, it is the command line with those draws seeded."""

import random
import runpy
import signal
from types import SimpleNamespace

import pytest


def seed_every_draw(patch):
    chance = random.Random(6)
    seeded = SimpleNamespace(Random=lambda seed=None: random.Random(chance.getrandbits(63) if seed is None else seed))
    patch.setattr("quizgen.practice.browser.random", seeded)
    patch.setattr("quizgen.practice.terminal.run.random", seeded)
    patch.setattr("quizgen.practice.exam_setting.random", seeded)
    patch.setattr("quizgen.request.secrets", SimpleNamespace(randbits=chance.getrandbits))


if __name__ == "__main__":
    # A shell's background job ignores Ctrl-C, as would this process, and a test that sends it would wait for ever.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    seed_every_draw(pytest.MonkeyPatch())
    runpy.run_module("quizgen", run_name="__main__")
