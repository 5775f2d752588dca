"""Whatever is done to a folder, every paper ever issued can be marked, and no edit is lost."""

import shutil
import tempfile
from contextlib import nullcontext
from pathlib import Path

from click.testing import CliRunner
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

import quizgen
from quizgen.cli.group import quizgen as command
from tests.support.folders import contents, held_open, right_answers, roster, write_rows
from tests.support.sample import THOROUGH

FILES = ("quiz.json", "questions.html", "answers.html", "questions.tex", "responses.csv", "marks.csv", "report.html")
classes = st.lists(st.sampled_from(["Ann,1", "Bo,2", "Cy,3", "Di,4", "Ann,5"]), min_size=1, max_size=3, unique=True)
open_files = st.none() | st.none() | st.sampled_from(FILES)


class OneFolder(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.home = Path(tempfile.mkdtemp())
        self.folder = self.home / "quiz"
        self.issued = {}
        self.precious = set()

    def teardown(self):
        shutil.rmtree(self.home)

    def run(self, *words, open_file=None):
        before = contents(self.folder)
        with held_open(self.folder / open_file) if open_file else nullcontext():
            result = CliRunner().invoke(command, list(map(str, words)), catch_exceptions=False)
        if result.exit_code:
            assert contents(self.folder) == before
            assert "different quiz" in result.stderr or f"{open_file}: Access is denied" in result.stderr
            return False
        quiz = quizgen.load(self.folder)
        for paper in quiz.variants:
            printed = (paper.id, right_answers(quiz, paper.number))
            assert self.issued.setdefault((quiz.code, paper.number), printed)[1] == printed[1]
        sheet = (self.folder / "answers.html").read_text("utf-8")
        assert quiz.code in sheet or sheet.encode() in self.precious
        return True

    def roster_file(self, students):
        return roster(self.home / "class.csv", *students, header="name,id")

    @initialize(students=classes)
    def first_quiz(self, students):
        self.generate(students, 1, force=False, open_file=None)

    @rule(students=classes, seed=st.sampled_from([None, 1, 2]), force=st.booleans(), open_file=open_files)
    def generate(self, students, seed, force, open_file):
        words = ["--roster", self.roster_file(students), *["--seed", seed] * bool(seed), *["--force"] * force]
        self.run("generate", "--count", 1, "--kind", "cp-single", "--out", self.folder, *words, open_file=open_file)

    @rule(students=classes, spares=st.integers(0, 1), open_file=open_files)
    def change_roster(self, students, spares, open_file):
        if self.run("roster", self.folder, self.roster_file(students), "--spares", spares, open_file=open_file):
            sitting = [paper for paper in quizgen.load(self.folder).variants if paper.student and not paper.retired]
            assert sorted(f"{paper.student},{paper.id}" for paper in sitting) == sorted(students)

    @rule(open_file=open_files)
    def redraw(self, open_file):
        self.run("redraw", self.folder, 1, open_file=open_file)

    @rule(name=st.sampled_from(["html", "latex"]), paper=st.sampled_from(["a4", "letter"]), open_file=open_files)
    def render(self, name, paper, open_file):
        self.run("render", self.folder, "--format", name, "--paper", paper, open_file=open_file)

    @rule(place=st.integers(0, 4), open_file=open_files)
    def grade(self, place, open_file):
        quiz = quizgen.load(self.folder)
        named = [paper for paper in quiz.variants if paper.student]
        paper = named[place % len(named)]
        row = {"student": paper.student, "id": paper.id, "variant": paper.number, **right_answers(quiz, paper.number)}
        if self.run("grade", self.folder, write_rows(self.home / "filled.csv", [row]), open_file=open_file):
            self.precious.add((self.folder / "marks.csv").read_bytes())

    @rule(name=st.sampled_from(FILES))
    def edit(self, name):
        path = self.folder / name
        before = path.read_bytes() if path.exists() else b""
        # Spaces leave every file readable, and their number makes each edit unlike any other.
        path.write_bytes(before + b" " * (len(self.precious) + 1))
        self.precious = self.precious - {before} | {path.read_bytes()}

    @invariant()
    def every_paper_ever_issued_can_be_marked(self):
        quizzes = [quizgen.load(path) for path in self.folder.rglob("quiz.json")]
        for (code, number), (_, answers) in self.issued.items():
            holders = [quiz for quiz in quizzes if quiz.code == code and len(quiz.variants) >= number]
            assert holders
            for quiz in holders:
                assert all(mark.earns_mark for mark in quizgen.check_all(quiz, answers, number).values())

    @invariant()
    def no_edit_and_no_marks_are_lost(self):
        assert self.precious <= set(contents(self.folder).values())


TestOneFolder = OneFolder.TestCase
TestOneFolder.settings = settings(
    max_examples=60 if THOROUGH else 6,
    stateful_step_count=15,
    deadline=None,
    derandomize=True,
    database=None,
    suppress_health_check=list(HealthCheck),
)
