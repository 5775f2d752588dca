"""A stand-in for Canvas: imports canvas.zip and marks answers by its rules. It shares no code with the export."""

import re
from decimal import Decimal
from io import BytesIO
from xml.etree import ElementTree
from zipfile import ZipFile

from quizgen.render.formats import render_files
from tests.support.lms import Blank, option_text, read

QTI = "http://www.imsglobal.org/xsd/ims_qtiasiv1p2"


def export(quiz):
    return render_files(quiz, ["canvas"])["canvas.zip"]


class Package:
    def __init__(self, quiz):
        with ZipFile(BytesIO(export(quiz))) as archive:
            self.files = {path: archive.read(path) for path in archive.namelist()}
        resources = {each.get("identifier"): each for each in self._xml("imsmanifest.xml").iter("resource")}
        paths = {name: each.find("file").get("href") for name, each in resources.items()}
        assert {*paths.values(), "imsmanifest.xml"} == set(self.files)
        (ident,) = (name for name, each in resources.items() if each.get("type") == "imsqti_xmlv1p2")
        meta = resources[ident].find("dependency").get("identifierref")
        assert (paths[ident], paths[meta]) == (f"{ident}/{ident}.xml", f"{ident}/assessment_meta.xml")
        self.settings = self._xml(paths[meta])
        self.assessment = self._xml(paths[ident], f"{{{QTI}}}questestinterop").find("assessment")
        self.groups = self.assessment.findall("section/section")

    def _xml(self, path, root_tag=None):
        root = ElementTree.fromstring(self.files[path])
        assert root_tag in (None, root.tag)
        for element in root.iter():
            element.tag = element.tag.rpartition("}")[2]
        return root


def blanks(quiz):
    """By variant and label."""
    package = Package(quiz)
    images = {f"%24IMS-CC-FILEBASE%24/{path}": data for path, data in package.files.items()}
    labels = [part.label for problem in quiz.variants[0].problems for part in problem.parts]
    return {
        (variant.number, label): _blank(item, images)
        for label, group in zip(labels, package.groups, strict=True)
        for variant, item in zip(quiz.variants, group.findall("item"), strict=True)
    }


def _blank(item, images):
    fields = {each.findtext("fieldlabel"): each.findtext("fieldentry") for each in item.iter("qtimetadatafield")}
    feedback = {each.get("ident"): each.findtext(".//mattext") for each in item.iter("itemfeedback")}
    assert {each.get("linkrefid") for each in item.iter("displayfeedback")} == set(feedback)
    question = item.findtext("presentation/material/mattext")
    assert len(question) <= 16_384
    labels = item.findall(".//render_choice/response_label")
    options = {each.get("ident"): option_text(each.findtext(".//mattext")) for each in labels}
    assert not any(re.search("all|general|wrong|correct|solution", ident, re.IGNORECASE) for ident in options)
    score = _SCORERS[fields["question_type"]](item, options)

    def mark(answer):
        fraction = score(answer)
        own = [feedback.get(f"{ident}_fb", "") for ident, text in options.items() if text in answer]
        return fraction, read("".join([*own, feedback.get("general_incorrect_fb", "") if fraction < 1 else ""]))

    return Blank(item.get("title"), question, feedback["general_fb"], list(options.values()), mark, images)


def _numerical(item, options):
    assert len(item.findall(".//render_fib[@fibtype='Decimal']")) == 1
    bands = []
    # Every numeric condition is a right answer, whatever score it sets.
    for condition in item.iter("conditionvar"):
        if condition.find("other") is None:
            exact, low, high = (
                Decimal(condition.findtext(f"or/{path}")) for path in ("varequal", "and/vargte", "and/varlte")
            )
            assert exact - low == high - exact
            bands.append([Decimal(repr(round(float(each), 4))) for each in (exact, high - exact)])
    return lambda typed: int(any(abs(round(Decimal(typed), 4) - exact) <= margin for exact, margin in bands))


def _right(item, options):
    (condition,) = item.findall(".//respcondition[setvar]/conditionvar")
    return {options[each.text] for each in condition.findall("varequal") + condition.findall("and/varequal")}


def _single(item, options):
    (right,) = _right(item, options)
    return lambda picked: int(picked == {right})


def _several(item, options):
    right = _right(item, options)
    return lambda picked: max(0, (len(picked & right) - len(picked - right)) / len(right))


_SCORERS = {
    "numerical_question": _numerical,
    "multiple_choice_question": _single,
    "multiple_answers_question": _several,
}
