"""Finds the formulas that an .xlsx file holds with no value, as it does when a program has saved it."""

import re
from collections.abc import Iterator
from pathlib import PurePosixPath
from xml.etree import ElementTree
from zipfile import ZipFile

Formulas = dict[tuple[int, int], str]
"""By row and column, each counted from 0."""

_FORMULA = re.compile(rb"<(?:\w+:)?f[\s>/]")
_REFERENCE = re.compile(r"([A-Z]{1,3})([0-9]{1,7})")


def unsaved_formulas(archive: ZipFile) -> dict[str, Formulas]:
    """They are given by sheet. The workbook library reports each of these as an empty cell."""
    if "xl/workbook.xml" not in archive.namelist():
        return {}
    links = ElementTree.fromstring(archive.read("xl/_rels/workbook.xml.rels"))
    targets = {link.get("Id"): link.get("Target", "") for link in links}
    found = {}
    for sheet in ElementTree.fromstring(archive.read("xl/workbook.xml")).iterfind(".//{*}sheet"):
        link = next((value for name, value in sheet.items() if name.endswith("}id")), None)
        member = str(PurePosixPath("xl", targets.get(link, ""))).lstrip("/")
        if member in archive.namelist() and _FORMULA.search(archive.read(member)):
            found[sheet.get("name", "")] = dict(_unsaved_on_sheet(archive, member))
    return found


def _unsaved_on_sheet(archive: ZipFile, member: str) -> Iterator[tuple[tuple[int, int], str]]:
    with archive.open(member) as file:
        for _, element in ElementTree.iterparse(file):
            if element.tag.endswith("}row"):
                for cell in element:
                    formula, value = cell.findtext("{*}f"), cell.findtext("{*}v")
                    # A formula that gives empty text has been worked out, and is typed as text.
                    is_saved = value or (value is not None and cell.get("t") == "str")
                    if formula is not None and not is_saved and (place := _REFERENCE.fullmatch(cell.get("r", ""))):
                        column = sum((ord(letter) - 64) * 26**power for power, letter in enumerate(place[1][::-1]))
                        yield (int(place[2]) - 1, column - 1), f"={formula}"
                element.clear()
