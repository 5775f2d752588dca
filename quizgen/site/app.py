"""The pages as they run in the browser. The service worker hands each request to a `Site`."""

import gc
from collections.abc import Iterable, Iterator
from importlib import import_module
from pathlib import Path

import msgspec
from flask import Flask, url_for
from jinja2 import FileSystemBytecodeCache
from werkzeug.test import EnvironBuilder, run_wsgi_app

from quizgen import catalogue
from quizgen.model.quiz import Quiz
from quizgen.practice.database import HISTORY_FILE, HistoryError
from quizgen.practice.history import History
from quizgen.render.environment import environment
from quizgen.render.template_folder import TEMPLATES
from quizgen.site import history_file
from quizgen.web.pages import problem_address
from quizgen.web.practice_app import practice_app

COMPILED_TEMPLATES = TEMPLATES / "compiled"

Reply = tuple[int, list[tuple[str, str]], bytes]


def site_app(history: History, quizzes: Iterable[Quiz] = ()) -> Flask:
    app = practice_app(history, quizzes)
    app.config["IS_SITE"] = True
    history_file.add_pages(app)
    return app


class Site:
    def __init__(self, root: str, folder: str, quizzes: bytes) -> None:
        """`folder` is still empty, so that a damaged history cannot stop the pages that export and replace it."""
        for name in ("web", "html"):
            environment(name).bytecode_cache = FileSystemBytecodeCache(str(COMPILED_TEMPLATES), f"{name}-%s.cache")
        self._root = root
        self._history = History(Path(folder, HISTORY_FILE))
        self._app = site_app(self._history, msgspec.json.decode(quizzes, type=list[Quiz]))
        self._warm_up_steps = _warm_up_steps()

    def respond(self, method: str, address: str, media: str = "", body: bytes = b"") -> Reply:
        """`address` runs from the site's root, and starts with a slash."""
        path, _, query = address.partition("?")
        request = EnvironBuilder(path, self._root, query, method, content_type=media, data=bytes(body))
        content, status, headers = run_wsgi_app(self._app, request.get_environ(), buffered=True)
        return int(status[:3]), headers.to_wsgi_list(), b"".join(content)

    def history_loaded(self) -> None:
        """The worker calls this whenever it has filled the folder from the browser's storage."""
        history_file.check_before_use(self._app)

    def opening_page(self) -> tuple[list[str], str] | None:
        """The latest problem's addresses and its page, which a return visit shows while Python starts."""
        try:
            with self._history.reading() as transaction:
                latest = transaction.latest_round("browser")
        except HistoryError:
            return None
        if not latest:
            return None
        with self._app.test_request_context(base_url=self._root):
            addresses = [url_for("practice.current"), problem_address(latest)]
        status, _, content = self.respond("GET", "/")
        return (addresses, content.decode()) if status == 200 else None

    def warm_up(self) -> bool:
        """Load one more thing that a later step would wait for. It gives whether there was any."""
        return next(self._warm_up_steps, None) is not None


def _warm_up_steps() -> Iterator[object]:
    yield catalogue.kinds()
    pages = environment("web")
    yield [pages.get_template(path.name) for path in (TEMPLATES / "web").glob("*.html")]
    yield import_module("mpmath")
    yield import_module("sympy")
    gc.freeze()  # What has been imported never dies, and looking through it would stall a request.
    gc.enable()
