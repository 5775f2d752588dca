"""Upgrades a plot of format 1, which was one series of scores against model size."""

from typing import Any


def upgraded_plot(plot: dict[str, Any]) -> dict[str, Any]:
    y = {"label": plot["y_label"], "step": plot.get("y_step")}
    guides = []
    if plot.get("diagonal"):
        y["low"] = 0
        guides.append({"y": 0, "slope": 1, "name": plot["diagonal"]})
    if plot.get("level") is not None:
        guides.append({"y": plot["level"]})
    series = {"points": plot["points"], "style": "joined" if plot.get("joined") else "points"}
    return {"type": "plot", "x": {"label": plot["x_label"]}, "y": y, "series": [series], "guides": guides}
