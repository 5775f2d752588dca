"""Figures: their records, their geometry, their words, and their way into each format."""

import math
import re
from fractions import Fraction
from io import BytesIO
from itertools import combinations
from random import Random
from xml.etree import ElementTree
from zipfile import ZipFile

import msgspec
import pytest

from quizgen.model.blocks import Block
from quizgen.model.figures import (
    Axis,
    Dendrogram,
    Fusion,
    Guide,
    Panels,
    Plot,
    Point,
    Region,
    Regions,
    Series,
    Split,
    Tree,
)
from quizgen.render.figures.drawing import GUIDE_PENS, SOLID, WIDTH, text_width
from quizgen.render.figures.layout import drawings
from quizgen.render.figures.regions import draw_regions
from quizgen.render.formats import render_files
from quizgen.render.images import svg
from quizgen.render.lms.blocks import named_drawings
from quizgen.render.terminal.blocks import blocks_text
from tests.support.figures import FIGURES
from tests.support.printing import compiled, pages, squeezed, with_blocks

ALL = list(FIGURES.values())
DRAWINGS = [drawing for _, drawing in named_drawings(ALL)]
MARKUP = r'<b>&"#$_{\x}'


def box(caption):
    length = text_width(caption.text)
    before = length * {"start": 0, "middle": 0.5, "end": 1}[caption.anchor]
    if caption.upright:
        return caption.x - before, caption.y - 4.5, caption.x - before + length, caption.y + 4.5
    return caption.x - 4.5, caption.y + before - length, caption.x + 4.5, caption.y + before


def assert_legible(drawing):
    boxes = [box(caption) for caption in drawing.captions]
    places = [place for line in drawing.lines for place in line.places] + [mark[:2] for mark in drawing.marks]
    for x, y in places + [corner for each in boxes for corner in (each[:2], each[2:])]:
        assert -0.01 <= x <= drawing.width + 0.01
        assert -0.01 <= y <= drawing.height + 0.01
    for a, b in combinations(boxes, 2):
        assert a[2] <= b[0] or b[2] <= a[0] or a[3] <= b[1] or b[3] <= a[1]


def reader(drawing, anchor, coordinate):
    """Turns a place back into a value, from the printed numbers alone."""
    numbers = [each for each in drawing.captions if each.anchor == anchor and re.fullmatch(r"−?[\d.]+", each.text)]
    (a, low), *_, (b, high) = [(each[coordinate], float(each.text.replace("−", "-"))) for each in numbers]
    return lambda place: low + (high - low) * (place[coordinate] - a) / (b - a)


@pytest.mark.parametrize("name", FIGURES)
def test_each_sort_is_stored_whole_and_fits_a_phone_and_a_terminal(name, monkeypatch):
    figure = FIGURES[name]
    assert msgspec.json.decode(msgspec.json.encode(figure), type=Block) == figure
    for drawing in drawings(figure):
        assert_legible(drawing)
        assert drawing.width <= 1.12 * WIDTH
    for columns in (80, 40):
        monkeypatch.setenv("COLUMNS", str(columns))
        text = blocks_text([figure])
        assert max(map(len, text.splitlines())) <= columns
        assert ("─" in text) or columns == 40
        assert all(squeezed(drawing.description) in squeezed(text) for drawing in drawings(figure))


@pytest.mark.parametrize("seed", range(40))
def test_points_read_back_from_the_axes_at_any_scale(seed):
    random = Random(seed)
    x_size, y_size = (10 ** random.uniform(-3, 6) for _ in range(2))
    centre, count = random.choice([0, -3, 50]), random.choice([1, 2, 7, 70])
    xs, ys = ([size * random.gauss(centre, 1) for _ in range(count)] for size in (x_size, y_size))
    (drawing,) = drawings(Plot(Axis("x"), Axis("y"), [Series.of(xs, ys)]))
    assert_legible(drawing)
    assert list(map(reader(drawing, "middle", 0), drawing.marks)) == pytest.approx(xs)
    assert list(map(reader(drawing, "end", 1), drawing.marks)) == pytest.approx(ys)


@pytest.mark.parametrize("seed", range(30))
def test_a_tree_of_any_shape_keeps_its_leaves_in_order_and_its_labels_apart(seed):
    random = Random(seed)
    nodes = [f"L{leaf}" for leaf in range(8)]
    while len(nodes) > 1:
        at = random.randrange(len(nodes) - 1)
        test = random.choice(["X < 3", "Years since the last claim ≥ 12.5", "Region"])
        nodes[at : at + 2] = [
            Split(test, *nodes[at : at + 2], random.choice([("Yes", "No"), ("Rural or coastal", "Urban")]))
        ]
    (drawing,) = drawings(Tree(nodes[0]))
    assert_legible(drawing)
    assert [caption.text for caption in drawing.captions if caption.bold] == [f"L{leaf}" for leaf in range(8)]


def test_a_dendrogram_joins_at_its_heights():
    (drawing,) = drawings(FIGURES["dendrogram"])
    height = reader(drawing, "end", 1)
    assert sorted(height(places[1]) for places, pen in drawing.lines if pen == SOLID) == pytest.approx(
        [1, 2, 3, 4, 6.5, 9]
    )
    assert [height(places[0]) for places, pen in drawing.lines if pen in GUIDE_PENS] == pytest.approx([5])


@pytest.mark.parametrize(("across", "up"), [(3, 4), (40, 1), (1, 40)])
def test_a_plot_to_scale_keeps_distances(across, up):
    (drawing,) = drawings(Plot(Axis("x", step=1), Axis("y", step=1), [Series.of([0, across], [0, up])], to_scale=True))
    first, second = drawing.marks
    assert_legible(drawing)
    assert (second.x - first.x) / across == pytest.approx((first.y - second.y) / up, rel=0.01)


def test_series_differ_in_shape_or_dashes():
    assert len({mark.shape for mark in drawings(FIGURES["classes"])[0].marks}) == 4
    assert len({line.pen for line in drawings(FIGURES["curves"])[0].lines if len(line.places) > 9}) == 3


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("tree", "Split 3, Region: Rural goes left to split 6; Urban goes right to split 7."),
        ("regions", "R2: X₁ from 3 to 10, X₂ from 0 to 1.5."),
        ("dendrogram", "Height 6.5: (B, G) joins (C, E)."),
        ("labelled", "M4 (4, 6 ± 2)"),
        ("scree", "(2, 0.25); (3, 0.1)"),
        ("residuals", "80 in all"),
        ("autocorrelations", "horizontal at −0.2"),
        ("trees", "Panel (A)."),
    ],
)
def test_the_text_alternative_holds_the_content(name, words):
    assert words in drawings(FIGURES[name])[0].description


def test_an_authors_description_stands_for_the_points():
    plot = Plot(Axis("t"), Axis("y"), [Series.of([1], [Fraction(1, 4)])], description="It rises.")
    assert drawings(plot)[0].description == "Plot of y against t. It rises."


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: Point(1, float("nan")), "cannot show"),
        (lambda: Series([]), "at least one Point"),
        (lambda: Series([(1, 2)]), "at least one Point"),
        (lambda: Series.of([1], [1], style="dots"), "style must be"),
        (lambda: Guide(), "either x"),
        (lambda: Axis(step=0), "above 0"),
        (lambda: Plot("x", "y", [Series.of([1], [1])]), "Axis"),
        (lambda: Split("x < 1", 4, "5"), "must be text"),
        (lambda: Region("R", (3, 1), (0, 1)), "lower edge"),
        (lambda: Panels(ALL[:2], ["I"]), "one title each"),
    ],
)
def test_a_malformed_figure_is_refused_with_its_cause(make, cause):
    with pytest.raises(ValueError, match=cause):
        make()


@pytest.mark.parametrize("engine", ["typst", "pdflatex"])
def test_paper_keeps_every_label_as_text(engine, need, tmp_path):
    figures = [*ALL, Tree(Split(MARKUP, "a", "b")), Dendrogram(Fusion(1, "a", "b"), Axis(MARKUP))]
    quiz = with_blocks(*figures)
    if engine == "typst":
        pdf = render_files(quiz, ["pdf"])["questions.pdf"]
    else:
        need(engine)
        pdf = compiled(engine, quiz, tmp_path)[0]
    text = "".join(pages(pdf))
    assert all(squeezed(caption.text) in text for _, drawing in named_drawings(figures) for caption in drawing.captions)


def test_svg_keeps_every_label_as_text():
    for drawing in [*DRAWINGS, *drawings(Tree(Split(MARKUP, "a", "b")))]:
        root = ElementTree.fromstring(svg(drawing))
        texts = [squeezed("".join(text.itertext())) for text in root.findall("{*}text")]
        assert texts == [squeezed(caption.text) for caption in drawing.captions]
        assert root.get("aria-label") == drawing.description


def test_the_exports_hold_a_file_for_every_panel():
    moodle, canvas = render_files(with_blocks(*ALL), ["moodle", "canvas"]).values()
    question = ElementTree.fromstring(moodle).find("question/questiontext")
    names = [file.get("name") for file in question.findall("file")]
    assert re.findall(r'@@PLUGINFILE@@/([^"]+)', question.findtext("text")) == names
    assert len(set(names)) == len(DRAWINGS)
    with ZipFile(BytesIO(canvas)) as archive:
        text = "".join(
            archive.read(name).decode() for name in archive.namelist() if "/" in name and name.endswith(".xml")
        )
        images = {name for name in archive.namelist() if name.endswith(".png")}
    assert set(re.findall(r"images/[\w-]+\.png", text)) == images
    assert len(images) == 2 * len(DRAWINGS)


@pytest.mark.parametrize("numbered", [True, False])
def test_dotted_lines_cross_regions_only_to_reach_a_number(numbered):
    boxes = [Region("", (0, 1), (0, 2)), Region("", (1, 2), (0, 1)), Region("", (1, 2), (1, 2))]
    drawing = draw_regions(Regions(Axis("X1", numbered=numbered), Axis("X2", numbered=numbered), boxes), WIDTH)
    assert any(pen.dashes for _, pen in drawing.lines) == numbered


@pytest.mark.parametrize("height", range(2, 9))
def test_a_label_is_nearer_its_own_point_than_any_other(height):
    points = [Point(2, 14, "M1"), Point(8, 8, "M2"), Point(6, height, "M3"), Point(6, height - 1, "M4")]
    (drawing,) = drawings(Plot(Axis("k"), Axis("Cp", 0, step=1), [Series(points)], [Guide(y=0, slope=1)]))
    for point, own in zip(points, drawing.marks, strict=True):
        left, top, right, bottom = box(next(each for each in drawing.captions if each.text == point.label))
        gaps = {
            mark: math.hypot(max(left - mark.x, mark.x - right, 0), max(top - mark.y, mark.y - bottom, 0))
            for mark in drawing.marks
        }
        assert min(gaps, key=gaps.get) == own


def test_no_guide_runs_along_the_edge_of_a_partition():
    regions = [Region("a", (0, 2), (0, 1)), Region("b", (0, 1), (1, 2)), Region("c", (1, 2), (1, 2))]
    drawing = draw_regions(Regions(Axis("x"), Axis("y"), regions), WIDTH)
    right = max(x for line in drawing.lines for x, _ in line.places)
    guides = [line.places for line in drawing.lines if line.pen.dashes and len(set(line.places)) > 1]
    assert len(guides) == 1
    assert all(x < right for x, _ in guides[0])
