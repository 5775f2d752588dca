"""A student at a browser."""

import threading
from contextlib import contextmanager

from werkzeug.serving import make_server

PHONE = {"width": 360, "height": 640}


@contextmanager
def listening(app):
    """Serves the app from this process, on a free port. Yields its address, which ends in a slash."""
    server = make_server("127.0.0.1", 0, app, threaded=True)
    thread = threading.Thread(target=server.serve_forever, args=[0.01])
    thread.start()
    try:
        yield f"http://127.0.0.1:{server.port}/"
    finally:
        server.shutdown()
        thread.join()


@contextmanager
def phone(browser):
    with browser.new_context(viewport=PHONE) as context:
        context.set_default_timeout(30_000)
        yield context


@contextmanager
def watched(page):
    """The page's scripts must not fail, nor its policy block anything."""
    complaints = []
    listeners = {
        "pageerror": lambda error: complaints.append(error),
        "console": lambda message: "Content Security Policy" in message.text and complaints.append(message),
    }
    for event, listener in listeners.items():
        page.on(event, listener)
    yield page
    for event, listener in listeners.items():
        page.remove_listener(event, listener)
    assert complaints == []


def press(page, name):
    with page.expect_navigation():
        page.get_by_role("button", name=name, exact=True).first.click()


@contextmanager
def saving(page):
    """Waits until what is changed within it has been saved."""
    page.evaluate("document.body.removeAttribute('data-seen')")
    page.eval_on_selector(
        "[data-saves]",
        "form => form.addEventListener('saved', () => document.body.setAttribute('data-seen', ''), {once: true})",
    )
    yield
    page.wait_for_selector("body[data-seen]")


def blank(page, label):
    return page.locator(f"[name=part-{label}]")


def start_a_mock(page, base_url):
    page.goto(f"{base_url}exam")
    page.locator("[name=questions][value='5']").check()
    press(page, "Start the exam")
