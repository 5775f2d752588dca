"""Has typst set a batch of booklets.

typst remembers each paragraph and table cell that it has laid out, and a class's papers repeat most of theirs. It
reuses one only if the template, its inputs and the styles are unchanged, so a batch's data reaches it as a file.
"""

import os
import shutil
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event

import msgspec
import typst

from quizgen.model.quiz import Quiz
from quizgen.render.fit import frame_of
from quizgen.render.pdf.batches import EncodedBooklet, pieces_of
from quizgen.render.pdf.fonts import fonts_for
from quizgen.render.template_folder import TEMPLATES

_PAPER_NAMES = {"a4": "a4", "letter": "us-letter"}
_MOST_THREADS = 3


class TypstCompiler:
    def __init__(self, quiz: Quiz) -> None:
        frame = frame_of(quiz.sheet)
        self._type_sizes = {"size": str(frame.font_size), "small": str(frame.small)}
        self._paper = _PAPER_NAMES[quiz.sheet.paper]
        self._whole_sheets = len(quiz.variants) > 1
        """If so, each booklet ends on an even page, so that the next starts on a new sheet."""
        self._stopped = Event()

    @contextmanager
    def threads(self) -> Iterator[ThreadPoolExecutor]:
        """Whatever is unfinished at the end is given up, so that Ctrl-C is quick."""
        pool = ThreadPoolExecutor(min(os.cpu_count() or 1, _MOST_THREADS))
        try:
            yield pool
        finally:
            self._stopped.set()
            pool.shutdown(cancel_futures=True)

    def set(self, title: str, booklets: list[EncodedBooklet]) -> list[bytes]:
        """A booklet too long for one batch is set a piece at a time, each numbering its pages on from the last."""
        *others, last = booklets
        pieces = pieces_of(last)
        if len(pieces) == 1:
            return [self._compiled(title, booklets, 0, self._whole_sheets)]
        from quizgen.render.pdf.joining import page_count

        pdfs, pages = self.set(title, others) if others else [], 0
        for piece in pieces:
            if self._stopped.is_set():
                break
            pdfs.append(self._compiled(title, [piece], pages, self._whole_sheets and piece is pieces[-1]))
            pages += page_count(pdfs[-1])
        return pdfs

    def _compiled(self, title: str, booklets: list[EncodedBooklet], pages_before: int, whole_sheets: bool) -> bytes:
        document = {
            "title": title,
            "paper": self._paper,
            "pages-before": pages_before,
            "whole-sheets": whole_sheets,
            "booklets": [(booklet.mark, [element.json for element in booklet.elements]) for booklet in booklets],
        }
        data = msgspec.json.encode(document)
        fonts = fonts_for(data.decode())
        with TemporaryDirectory() as folder:
            Path(folder, "data.json").write_bytes(data)
            for template in (TEMPLATES / "typst").glob("*.typ"):
                shutil.copyfile(template, Path(folder, template.name))
            main = str(Path(folder, "sheet.typ"))
            # Tags cannot be carried through a join.
            return typst.compile(main, sys_inputs=self._type_sizes, font_paths=fonts, timestamp=0, pdf_tags=False)
