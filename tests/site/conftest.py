import pytest

from quizgen.site.build import public_quizzes, site_files
from quizgen.site.fetching import MissingRequirementError
from quizgen.site.runtime import runtime_files
from tests.support.browsing import phone, watched
from tests.support.hosting import first_visit, hosting
from tests.support.programs import go_without
from tests.web.conftest import quiz  # noqa: F401

FORGET_THE_HISTORY = """async () => {
    for (const {name} of await indexedDB.databases()) {
        await navigator.locks.request(name, () => new Promise(done => indexedDB.deleteDatabase(name).onsuccess = done));
    }
}"""


@pytest.fixture(scope="session")
def runtime():
    """The slow part of a build, done once."""
    try:
        return runtime_files(print)
    except MissingRequirementError as lack:
        return go_without(f"what a site is built from ({lack})")


@pytest.fixture(scope="session")
def files(runtime, quiz):  # noqa: F811
    return site_files(runtime, public_quizzes([quiz]))


@pytest.fixture(scope="session")
def installed(browser, files):
    """A phone that has visited the site once. The host has since gone, so every test that uses it is offline."""
    with phone(browser) as context:
        with hosting(files) as address, context.new_page() as page:
            first_visit(page, address)
        context.set_offline(True)
        yield context, address


@pytest.fixture
def base_url(installed):
    return installed[1]


@pytest.fixture
def page(installed):
    context, address = installed
    with context.new_page() as page:
        page.goto(f"{address}static/icon.svg")
        page.evaluate(FORGET_THE_HISTORY)
    with watched(context.new_page()) as page:
        yield page
    for tab in context.pages:
        tab.close()
