"""Where the templates are installed."""

from importlib.resources import files
from pathlib import Path

TEMPLATES = Path(str(files("quizgen.templates")))
