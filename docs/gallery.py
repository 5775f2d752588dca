"""Writes docs/kinds.md and its pictures from the kinds themselves.

Run it as `python docs/gallery.py`. It needs the test extras, Chromium and `pip install pillow`.
"""

import inspect
import io
import shutil
import textwrap
from pathlib import Path

import quizgen
from quizgen.authoring import Kind
from quizgen.catalogue import kinds, kinds_of, syllabus
from quizgen.render.formats import render_files

DOCS = Path(__file__).parent
PICTURES = DOCS / "images" / "kinds"
_WIDTH = 720
_COLOURS = 16

_OPENING = """# Kinds

quizgen has {count} kinds of problem, which `quizgen kinds` lists by topic. Each has three levels, both styles, hints,
worked solutions, named mistakes and a lesson (`quizgen learn KIND`). You can also [write your own](authoring.md).

```console
$ quizgen generate --kind cp-plot --kind partial-f --level hard --count 4
```

The pictures show the medium level, and the minutes are a rough guide to the open style. A kind with a *fixed formula*
uses it whatever the [convention](conventions.md) is. `python docs/gallery.py` writes this page from the kinds.
"""


def page() -> str:
    sections = [_OPENING.format(count=len(kinds()))]
    for topic in syllabus().topics.values():
        sections += [f"## {topic.title}\n\nThe topic is `{topic.name}`.\n", *map(_entry, kinds_of(topic.name))]
    return "\n".join(sections)


def _entry(kind: Kind) -> str:
    """What a kind's docstring says after its first paragraph describes its levels."""
    _, _, levels = inspect.cleandoc(inspect.getmodule(kind.write).__doc__).partition("\n\n")
    fixed = " It has a fixed formula." if kind.convention else ""
    about = textwrap.fill(f"**{kind.title}.** {kind.summary}. It takes about {kind.minutes} minutes.{fixed}", 120)
    picture = f"![A question of the kind {kind.name}](images/kinds/{kind.name}.png)"
    return "\n\n".join(filter(None, (f"### {kind.name}", about, levels, picture))) + "\n"


def draw_pictures() -> None:
    from PIL import Image
    from playwright.sync_api import sync_playwright

    shutil.rmtree(PICTURES)
    PICTURES.mkdir()
    with sync_playwright() as playwright:
        tab = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        tab.set_viewport_size({"width": _WIDTH, "height": 900})
        for kind in kinds():
            quiz = quizgen.generate(count=1, kinds=[kind.name], level="medium", seed=1)
            tab.set_content(render_files(quiz, ["html"])["questions.html"].decode())
            picture = Image.open(io.BytesIO(tab.locator(".problem").screenshot()))
            picture.convert("L").quantize(_COLOURS).save(PICTURES / f"{kind.name}.png", optimize=True)


if __name__ == "__main__":
    (DOCS / "kinds.md").write_text(page(), "utf-8")
    draw_pictures()
