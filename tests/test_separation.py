"""The engine names nothing of any subject, and listing the kinds loads no heavy library."""

import ast
import re
import subprocess
import sys
from pathlib import Path

from quizgen.catalogue import KINDS, syllabus
from quizgen.model.general_mistakes import GENERAL_MISTAKES
from tests.support.sample import sample

PACKAGE = Path(__file__).parents[1] / "quizgen"
KNOWS_A_SUBJECT = ("subjects", "solver", "migrations")
ENGINE = [path for path in PACKAGE.rglob("*.py") if path.relative_to(PACKAGE).parts[0] not in KNOWS_A_SUBJECT]
SYMBOLS = re.compile(r"\b(RSS|TSS|AIC|BIC|Cp|R2adj|sigma(hat)?2|Mallows)\b")


def strings_in(path):
    """Every piece of text that the code uses. Docstrings and a command's help may give examples."""
    tree = ast.parse(path.read_text("utf-8"))
    examples = {node.value for node in ast.walk(tree) if isinstance(node, ast.Expr)}
    examples |= {node.value for node in ast.walk(tree) if isinstance(node, ast.keyword) and node.arg == "help"}
    constants = (node for node in ast.walk(tree) if isinstance(node, ast.Constant) and node not in examples)
    return [node.value for node in constants if isinstance(node.value, str)]


def test_the_engine_names_no_kind_quantity_symbol_or_mistake():
    names = {*KINDS, *(mistake.name for kind in KINDS.values() for mistake in kind.mistakes), *syllabus().topics}
    names |= {part.quantity for kind in KINDS for problem in sample(kind, "open", 1) for part in problem.parts}
    # A single plain word, such as "side" or "mean", is everyone's.
    names = {name for name in names if not name.isalpha()} | set(syllabus().conventions) - {"r", "step"}
    names -= {*GENERAL_MISTAKES, "chi-square"}  # The printed tables have a heading of that name.
    found = {
        (path.relative_to(PACKAGE).as_posix(), text)
        for path in ENGINE
        for text in strings_in(path)
        if text in names or SYMBOLS.search(text)
    }
    assert len(ENGINE) > 100
    # The command for model selection has to spell its own flag.
    assert found == {("cli/solve.py", "--sigma2")}


def test_no_init_file_holds_logic():
    for path in PACKAGE.glob("*/**/__init__.py"):
        statements = ast.parse(path.read_text("utf-8")).body
        assert all(isinstance(node, (ast.Expr, ast.ImportFrom, ast.Assign)) for node in statements), path


def test_listing_the_kinds_loads_neither_sympy_nor_numpy():
    code = "import sys, quizgen; titles = [kind.title for kind in quizgen.KINDS.values()]; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert "quizgen.authoring" in loaded
    assert not {"sympy", "numpy", "mpmath"} & set(loaded)
