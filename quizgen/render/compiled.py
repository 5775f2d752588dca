"""Keeps compiled templates between runs. Compiling them is a tenth of a short job."""

from contextlib import suppress
from pathlib import Path
from pickle import UnpicklingError
from zlib import crc32

import jinja2
import platformdirs
from jinja2.bccache import Bucket


class CompiledTemplates(jinja2.FileSystemBytecodeCache):
    """Jinja2 notices when a template changes. It does not notice a change in how it is compiled, so the files are
    named after the module that holds the settings, and after Jinja2 itself."""

    def __init__(self, settings_file: str) -> None:
        stamp = crc32(repr([Path(file).stat().st_mtime_ns for file in (settings_file, jinja2.__file__)]).encode())
        super().__init__(str(platformdirs.user_cache_path("quizgen", appauthor=False)), f"{stamp:x}-%s.cache")

    # The cache only saves time, so a home that is full or cannot be written must not stop a job.
    def load_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError, EOFError, UnpicklingError):
            super().load_bytecode(bucket)

    def dump_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError):
            Path(self.directory).mkdir(parents=True, exist_ok=True)
            super().dump_bytecode(bucket)
