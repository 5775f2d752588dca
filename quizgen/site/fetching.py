"""Fetches Pyodide through npm and the libraries through pip, each from wherever the user has set it to look."""

import shutil
import subprocess
import sys
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path
from zipfile import ZipFile

from quizgen.errors import QuizgenError

PYODIDE = "314.0.8"
_PYTHON = "3.14"
LIBRARIES = {
    "pyemscripten_2026_0_wasm32": (
        "blinker==1.9.0",
        "click==8.5.1",
        "flask==3.1.3",
        "fsrs==6.3.4",
        "itsdangerous==2.2.0",
        "jinja2==3.1.6",
        "mpmath==1.3.0",
        "msgspec==0.23.0",
        "platformdirs==4.16.0",
        "sympy==1.14.0",
        "typing-extensions==4.16.0",
        "werkzeug==3.1.9",
    ),
    # MarkupSafe has no wheel for Pyodide, and works without its compiled part.
    "win_amd64": ("markupsafe==3.0.4",),
}
_UNWANTED_FOLDERS = {"tests", "benchmarks"}
_WANTED_SUFFIXES = (".py", ".so")
_LINES_OF_A_FAILURE = 8


class MissingRequirementError(QuizgenError):
    """This computer lacks a program, or cannot fetch something."""


def require_programs() -> None:
    if lacking := [name for name in ("node", "npm") if not shutil.which(name)]:
        raise MissingRequirementError(
            f"Building a site needs Node.js 18 or later with npm, and this computer lacks {' and '.join(lacking)}. "
            "Install Node.js, and try again."
        )
    if not find_spec("pip"):
        raise MissingRequirementError(f"Building a site needs pip. Install it with: {sys.executable} -m ensurepip")


def run_program(command: Sequence[str | Path], folder: Path, failure: QuizgenError) -> None:
    """If the command fails, raise `failure` with the last lines that the command printed."""
    # On Windows npm is a batch file, which is found only by its whole name.
    program = shutil.which(command[0]) or command[0]
    done = subprocess.run([program, *command[1:]], cwd=folder, capture_output=True, encoding="utf-8", errors="replace")
    if done.returncode:
        ending = "\n".join(line[:300] for line in done.stderr.strip().splitlines()[-_LINES_OF_A_FAILURE:])
        raise type(failure)(f"{failure} It said:\n{ending}")


def fetch_pyodide(scratch: Path) -> Path:
    """Gives the folder of its files."""
    command = ["npm", "install", "--prefix", ".", "--ignore-scripts", "--no-audit", "--no-fund", "--prefer-offline"]
    failure = MissingRequirementError(f"npm could not fetch Pyodide {PYODIDE}. Check the network and npm's settings.")
    run_program([*command, "--fetch-retries=1", f"pyodide@{PYODIDE}"], scratch, failure)
    return scratch / "node_modules" / "pyodide"


def fetch_libraries(scratch: Path) -> tuple[dict[str, bytes], dict[str, bytes]]:
    """Gives their modules and their licences, each by its path."""
    for platform, pins in LIBRARIES.items():
        options = ["--no-deps", "--only-binary=:all:", "--disable-pip-version-check", "--retries=1", "--dest=wheels"]
        target = [f"--python-version={_PYTHON}", f"--platform={platform}"]
        failure = MissingRequirementError(
            "pip could not fetch the libraries for the browser. Check the network and pip's settings."
        )
        run_program([sys.executable, "-m", "pip", "download", *options, *target, *pins], scratch, failure)
    modules, licences = {}, {}
    for path in sorted(scratch.glob("wheels/*.whl")):
        with ZipFile(path) as wheel:
            for name in wheel.namelist():
                if name.endswith(_WANTED_SUFFIXES) and _UNWANTED_FOLDERS.isdisjoint(name.split("/")):
                    modules[name] = wheel.read(name)
                elif ".dist-info/licen" in name.lower() and not name.endswith("/"):
                    licences[name] = wheel.read(name)
    return modules, licences
