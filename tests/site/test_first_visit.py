"""A student's first visit to a built site."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.browsing import blank, phone, press, watched
from tests.support.hosting import FIRST_PAGE, hosting, stop_python
from tests.support.practising import answers_of

pytestmark = pytest.mark.slow


def test_one_visit_is_enough_to_practise_offline_and_the_history_stays(browser, files, quiz):
    assert sum(map(len, files.values())) <= 25_000_000
    requested = []
    with phone(browser) as context, watched(context.new_page()) as page:
        context.on("request", lambda request: requested.append(request.url))
        with hosting(files) as address:
            page.goto(address)
            expect(page.get_by_role("progressbar")).to_be_visible()
            expect(page.get_by_role("heading", name=FIRST_PAGE)).to_be_visible(timeout=90_000)
        press(page, "Study for Exam SRM")
        expect(page.get_by_role("radio")).to_have_count(5)
        page.goto(f"{address}sheets/{quiz.code}/1/1")
        for label, typed in answers_of(quiz.variants[0].problem(1)).items():
            blank(page, label).fill(typed)
        press(page, "Check")
        expect(page.locator("#outcome.clean")).to_be_visible()

        stop_python(page)
        page.goto(f"{address}progress")
        expect(page.locator("dt:text('problems finished') + dd")).to_have_text("1", timeout=60_000)
        session = context.new_cdp_session(page)
        manifest = session.send("Page.getAppManifest")
        assert (manifest["errors"], manifest["manifest"]["startUrl"]) == ([], address)
        assert all(f"static/{icon['src']}" in files for icon in json.loads(manifest["data"])["icons"])
    assert [url for url in requested if not url.startswith(address)] == []
