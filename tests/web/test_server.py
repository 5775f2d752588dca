import signal
import socket
import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from http.client import HTTPException
from urllib.parse import urlencode
from urllib.request import ProxyHandler, build_opener

from quizgen.practice.history import History
from tests.support.practising import QUIZGEN, begin, latest, report_of, served


def post(address, **form):
    with build_opener(ProxyHandler({})).open(address, urlencode(form).encode()) as page:
        return page.read().decode()


def test_a_busy_port_gets_a_clear_message(run):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        result = run("serve", "--port", port, "--no-open")
    assert result.exit_code == 2
    assert f"Port {port} is already in use" in result.stderr


def test_killing_the_server_mid_answer_loses_nothing_that_was_shown_and_resending_counts_nothing_twice(history):
    round_ = begin(history, place="browser")
    guesses = [dict.fromkeys(("part-1a", "part-1b", "part-1c"), str(9000 + number)) for number in range(25)]
    shown = 0
    with served(history) as (server, address), suppress(OSError, HTTPException):
        for guess in guesses:
            if shown == 5:
                threading.Timer(0.003, server.kill).start()
            post(f"{address}/problems/{round_.id}", action="check", **guess)
            shown += 1
    assert report_of(History()).attempts in (3 * shown, 3 * shown + 3)
    with served(history) as (server, address):
        for guess in guesses:
            post(f"{address}/problems/{round_.id}", action="check", **guess)
        server.send_signal(signal.SIGINT)
        assert server.wait(20) == 0
    assert report_of(history).attempts == 3 * len(guesses)


def test_the_terminal_and_the_browser_can_run_together(history):
    command = [*QUIZGEN, "practice", "--kind", "four-criteria", "--count", "8"]
    with served(history) as (_, address), ThreadPoolExecutor(3) as pool:
        post(f"{address}/preferences", focus="four-criteria")
        typed = b"9998\n9999\nnext\n" * 8
        terminal = pool.submit(subprocess.run, command, input=typed, capture_output=True, check=True)
        in_browser = 0
        while not terminal.done():
            page = f"{address}/problems/{latest(history).id}"
            for form in ({"action": "check", "part-1a": "9999"}, {"action": "next"}):
                for double_click in [pool.submit(post, page, **form) for _ in range(2)]:
                    double_click.result()
            in_browser += 1
        terminal.result()
    assert (report_of(history).attempts, report_of(history).problems) == (16 + in_browser, 8 + in_browser)
