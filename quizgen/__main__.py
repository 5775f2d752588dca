"""The `quizgen` command's entry point."""

import gc
import os


def main() -> None:
    # Imports and quizzes are many small objects and almost no cycles: collecting them as they are
    # made costs a third of a short run. Commands that stay up turn the collector back on.
    gc.disable()
    # The matrices here are tiny, and starting BLAS's threads costs more than they save.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    from quizgen.cli.group import quizgen

    try:
        quizgen(prog_name="quizgen")
    finally:
        gc.freeze()  # Spares the interpreter a last full collection on its way out.


if __name__ == "__main__":
    main()
