import json
from pathlib import Path

import msgspec

from quizgen.migrations.format_1.plots import upgraded_plot
from quizgen.model.figures import Axis, Guide, Plot, Point, Series
from quizgen.model.store import load
from quizgen.practice.history import History
from tests.support.practising import begin

STORED = Path(__file__).parents[1] / "stored" / "format-1" / "open.json"


def test_every_field_is_carried_over():
    points = [{"x": 2, "y": 3.5, "label": "M1", "error": 0.5, "winner": True}]
    old = {"type": "plot", "x_label": "k", "y_label": "Cp", "points": points}
    point = Point(2, 3.5, "M1", 0.5, True)
    assert msgspec.convert(upgraded_plot(old), Plot) == Plot(Axis("k"), Axis("Cp"), [Series([point])])
    old |= {"diagonal": "Cp = k", "level": 0.0, "joined": True, "y_step": 2.0}
    assert msgspec.convert(upgraded_plot(old), Plot) == Plot(
        Axis("k"),
        Axis("Cp", low=0, step=2),
        [Series([point], style="joined")],
        [Guide(y=0, slope=1, name="Cp = k"), Guide(y=0)],
    )


def test_a_released_quiz_opens_with_its_plots():
    stored = [problem for variant in json.loads(STORED.read_bytes())["variants"] for problem in variant["problems"]]
    opened = [problem for variant in load(STORED).variants for problem in variant.problems]
    old = [block for problem in stored for block in problem["stem"] + problem["solution"] if block["type"] == "plot"]
    new = [block for problem in opened for block in problem.stem + problem.solution if isinstance(block, Plot)]
    assert old
    assert [[(point.x, point.y) for point in plot.series[0].points] for plot in new] == [
        [(point["x"], point["y"]) for point in plot["points"]] for plot in old
    ]


def test_a_released_problem_in_the_history_opens_with_its_plot():
    stored = json.loads(STORED.read_bytes())["variants"][0]["problems"]
    old = next(each for each in stored if any(block["type"] == "plot" for block in each["stem"] + each["solution"]))
    history = History()
    round_ = begin(history)
    with history.writing() as transaction:
        transaction.execute("UPDATE problems SET format = 1, body = ?", (json.dumps(old),))
    with history.reading() as transaction:
        problem = transaction.round(round_.id).problem
    assert any(isinstance(block, Plot) and block.series for block in problem.stem + problem.solution)
