import pytest

from quizgen.factory.problems import draw_problem
from quizgen.practice.history import History
from quizgen.web.app import create_app
from tests.checker.problems import quiz_of
from tests.support.browsing import PHONE, listening, phone, watched
from tests.support.practising import Clock


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def history(clock):
    return History(clock=clock)


@pytest.fixture
def client(history):
    return create_app(history).test_client()


@pytest.fixture(scope="session")
def quiz():
    """The set that is given to the pages. A test knows its keys without reaching into the history."""
    slots = [("easy", "open"), ("medium", "open"), ("easy", "choice"), ("easy", "open"), ("easy", "open")]
    return quiz_of([draw_problem("four-criteria", *slot, "gaussian", seed) for seed, slot in enumerate(slots, 1)])


@pytest.fixture
def base_url(history, quiz):
    """Where the pages are, with an empty history and `quiz` among the sets. It ends in a slash."""
    with listening(create_app(history, [quiz])) as address:
        yield address


@pytest.fixture(scope="session")
def shared_tab(browser):
    """Opening a tab costs as much as a short test does."""
    with phone(browser) as context:
        yield context.new_page()


@pytest.fixture
def page(shared_tab):
    shared_tab.set_viewport_size(PHONE)
    shared_tab.emulate_media(color_scheme="light")
    with watched(shared_tab):
        yield shared_tab
    for other in shared_tab.context.pages:
        if other is not shared_tab:
            other.close()
    # A later test's server may be given the same port, and so the same storage.
    if shared_tab.url.startswith("http"):
        shared_tab.evaluate("sessionStorage.clear()")
    shared_tab.goto("about:blank")


@pytest.fixture
def page_with_a_clock(browser):
    """A browser's clock cannot be given back once a test has taken it over, so this tab is not shared."""
    with phone(browser) as context, watched(context.new_page()) as page:
        page.clock.install()
        yield page
