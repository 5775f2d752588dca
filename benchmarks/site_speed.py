"""Times a built site in Chromium. Run it with `python benchmarks/site_speed.py DIR`."""

import shutil
import sys
import threading
import time
from collections import defaultdict
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

PROBLEMS, MOCKS, RETURN_VISITS = 40, 5, 3
SECONDS_TO_READ = 2

seconds = defaultdict(list)


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        """A line for each request would bury the results."""


def press(page, button, step=None):
    """A step's time is from the press until the next page has arrived."""
    with page.expect_navigation():
        page.get_by_role("button", name=button).first.click()
    if step:
        seconds[step].append(page.evaluate("performance.getEntriesByType('navigation')[0].responseEnd") / 1000)


def move_on(page, step=None):
    press(page, "Next problem" if page.locator("#outcome").count() else "Move on", step)


def first_visit(page, address):
    start = time.monotonic()
    page.goto(address)
    page.get_by_role("button", name="Study for Exam SRM").click(timeout=90_000)
    seconds["first visit"].append(time.monotonic() - start)
    for _ in range(MOCKS):
        sit_a_mock(page, address)
    page.goto(address)
    for _ in range(PROBLEMS):
        page.get_by_role("radio").first.check()
        press(page, "Check", "checking an answer")
        move_on(page, "the next problem")


def sit_a_mock(page, address):
    page.goto(f"{address}exam")
    time.sleep(SECONDS_TO_READ)
    press(page, "Start the exam", "starting a mock of 35")
    time.sleep(SECONDS_TO_READ)
    press(page, "Question 35", "turning to a mock's last question")
    press(page, "Finish")
    press(page, "Hand in", "handing in a mock")


def return_visit(page, address):
    start = time.monotonic()
    page.goto(address)
    page.get_by_role("radio").first.check()
    seconds["return visit, shown"].append(time.monotonic() - start)
    press(page, "Check")
    seconds["return visit, marked"].append(time.monotonic() - start)
    move_on(page)


def main():
    host = ThreadingHTTPServer(("127.0.0.1", 0), partial(QuietHandler, directory=sys.argv[1]))
    threading.Thread(target=host.serve_forever, daemon=True).start()
    with sync_playwright() as playwright, TemporaryDirectory() as profile:
        launch = partial(playwright.chromium.launch_persistent_context, executable_path=shutil.which("chromium"))
        for visit in (first_visit, *[return_visit] * RETURN_VISITS):
            with launch(profile, args=["--disable-gpu"]) as browser:
                time.sleep(2)  # The browser's own start is not the site's.
                visit(browser.pages[0], f"http://127.0.0.1:{host.server_port}/")
                time.sleep(2)  # The worker keeps the page that the next visit opens on.
    for name, times in seconds.items():
        print(f"{name}: median {median(times):.3f} s, longest {max(times):.3f} s, of {len(times)}")


if __name__ == "__main__":
    main()
