"""A static web host, and a first visit to a site on it."""

from contextlib import contextmanager
from mimetypes import guess_type
from urllib.parse import quote

from werkzeug.wrappers import Request, Response

from tests.support.browsing import listening

SUB_PATH = "cours/été 2/"
SECONDS_TO_START = 90
FIRST_PAGE = "What are you studying for?"


@contextmanager
def hosting(files, asked=None):
    """Serves what `files` holds at the moment, under a sub-path, as GitHub Pages would. Yields the site's address."""

    @Request.application
    def host(request):
        name = request.path.removeprefix(f"/{SUB_PATH}") or "index.html"
        if asked is not None:
            asked.append(name)
        if name not in files:
            return Response(files["404.html"], 404, mimetype="text/html")
        return Response(files[name], mimetype=guess_type(name)[0])

    with listening(host) as address:
        yield address + quote(SUB_PATH)


def first_visit(page, address, heading=FIRST_PAGE):
    page.goto(address)
    page.get_by_role("heading", name=heading).wait_for(timeout=1000 * SECONDS_TO_START)


def stop_python(page):
    """As a browser does once the site's tabs have been closed for a while."""
    page.goto("about:blank")
    session = page.context.new_cdp_session(page)
    session.send("ServiceWorker.enable")
    session.send("ServiceWorker.stopAllWorkers")
    session.detach()
