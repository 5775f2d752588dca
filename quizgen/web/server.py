"""Listens on the loopback address, and nowhere else."""

import errno
import logging
import os
import socket
from wsgiref.types import WSGIApplication

import waitress

from quizgen.errors import QuizgenError

# The largest form, a full table of answers, is a few kilobytes.
_MAX_REQUEST_BYTES = 1_000_000


def listen(port: int) -> socket.socket:
    try:
        return socket.create_server(("127.0.0.1", port))
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            cause = f"Port {port} is already in use. If quizgen is running there, open http://127.0.0.1:{port}/."
        else:
            cause = f"Cannot listen on port {port}: {os.strerror(error.errno or 0)}."
        raise QuizgenError(f"{cause} Choose another with --port, or any free one with --port 0.") from error


def serve_forever(app: WSGIApplication, listener: socket.socket) -> None:
    """Returns on Ctrl-C."""
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # A request that waits its turn is no news.
    waitress.create_server(app, sockets=[listener], max_request_body_size=_MAX_REQUEST_BYTES).run()
