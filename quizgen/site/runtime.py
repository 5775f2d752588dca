"""Gathers all the Python that the browser runs, compiled by the very interpreter that will run it."""

import gzip
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from quizgen.errors import QuizgenError
from quizgen.render.template_folder import TEMPLATES
from quizgen.site.fetching import PYODIDE, fetch_libraries, fetch_pyodide, require_programs, run_program

_PACKAGE = Path(__file__).parents[1]


def runtime_files(announce: Callable[[str], None]) -> dict[str, bytes]:
    """The part of a site that does not depend on its quizzes."""
    require_programs()
    with TemporaryDirectory() as name, ThreadPoolExecutor() as pool:
        scratch = Path(name)
        announce(f"Fetching Pyodide {PYODIDE} and the libraries...")
        fetching = pool.submit(fetch_libraries, scratch)
        pyodide = fetch_pyodide(scratch)
        modules, licences = fetching.result()

        announce("Compiling them for the browser...")
        with ZipFile(scratch / "sources.zip", "w") as sources:
            for path, content in (*modules.items(), *_own_files()):
                sources.writestr(path, content)
        (scratch / "compile.mjs").write_bytes((TEMPLATES / "site" / "compile.mjs").read_bytes())
        failure = QuizgenError("Node.js, which must be version 18 or later, could not compile the site.")
        run_program(["node", "compile.mjs"], scratch, failure)

        large = [pyodide / "pyodide.asm.wasm", pyodide / "pyodide-lock.json", *sorted((scratch / "compiled").iterdir())]
        contents = pool.map(lambda path: compress(path.read_bytes()), large)
        return {
            **{f"runtime/{path.name}.bin": content for path, content in zip(large, contents, strict=True)},
            # Not every host knows that .mjs is a script.
            "runtime/pyodide.js": (pyodide / "pyodide.mjs").read_bytes(),
            "runtime/pyodide.asm.js": (pyodide / "pyodide.asm.mjs").read_bytes(),
            "licences.txt": _notices(licences),
        }


def compress(content: bytes) -> bytes:
    """Such a file is named .bin, because some hosts would have the browser unpack a .gz on its way."""
    return gzip.compress(content, compresslevel=6, mtime=0)


def _own_files() -> Iterator[tuple[str, bytes]]:
    for folder, pattern, name in ((_PACKAGE, "*.py", "quizgen"), (TEMPLATES, "*.*", "quizgen/templates")):
        for path in sorted(folder.rglob(pattern)):
            # Once quizgen is installed, the templates are inside the package.
            if path.suffix != ".pyc" and (folder == TEMPLATES or TEMPLATES not in path.parents):
                yield f"{name}/{path.relative_to(folder).as_posix()}", path.read_bytes()


def _notices(licences: dict[str, bytes]) -> bytes:
    opening = (
        f"This site holds quizgen (MIT licence), Pyodide {PYODIDE} (Mozilla Public License 2.0, with its source at\n"
        "https://github.com/pyodide/pyodide), Python (PSF License) and the libraries whose licences follow.\n"
    )
    return opening.encode() + b"".join(f"\n\n== {name} ==\n\n".encode() + text for name, text in licences.items())
