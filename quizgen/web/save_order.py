"""Keeps a page's saves in order. A page that is closing sends its last save at once, and it may overtake another."""

from flask import current_app, request


def is_overtaken() -> bool:
    """Whether a later save from the same page has been handled. Ask while writing, since writers take turns."""
    page_id, number = request.form.get("page-id"), request.form.get("save-number", 0, type=int)
    if page_id is None:
        return False
    latest: dict[str, int] = current_app.extensions["latest saves"]
    latest[page_id] = max(number, latest.get(page_id, 0))
    return number < latest[page_id]
