"""Where the templates are installed."""

from importlib import import_module
from pathlib import Path

TEMPLATES = Path(import_module("quizgen.templates").__path__[0])
