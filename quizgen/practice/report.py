"""The progress report. It reads running tallies and the latest rows, so a long history does not slow it."""

import sys
from datetime import date
from statistics import fmean
from typing import Literal

import msgspec

from quizgen import catalogue
from quizgen.authoring import Kind
from quizgen.model.general_mistakes import GENERAL_MISTAKES
from quizgen.model.problem import Level
from quizgen.practice.advice import advice
from quizgen.practice.history import HistoryTransaction
from quizgen.practice.learner import MASTERED, KindStats, MistakeStats
from quizgen.practice.schedule import declares_mistake
from quizgen.practice.titles import is_built_in
from quizgen.syllabus import Topic

LATEST_MISSES = 10
_MOST_DAYS = 365


class KindProgress(msgspec.Struct, frozen=True):
    name: str
    title: str
    summary: str
    topic: str
    weight: float
    """Its share of the goal."""
    status: Literal["new", "learning", "mastered"]
    mastery: float
    level: Level
    problems: int
    clean: int
    due: date | None
    is_due: bool


class TopicProgress(msgspec.Struct, frozen=True):
    name: str
    title: str
    weight: float
    """Its share of the goal."""
    mastery: float
    kinds: int
    mastered: int
    problems: int


class MistakeProgress(msgspec.Struct, frozen=True):
    id: str
    title: str
    times: int
    owed: int
    lesson: str | None
    """The kind whose lesson explains it."""


class Day(msgspec.Struct, frozen=True):
    day: date
    problems: int
    clean: int
    mastery: float


class Miss(msgspec.Struct, frozen=True):
    id: int
    day: date
    kind: str
    level: Level
    mistakes: list[str]


class ExamScore(msgspec.Struct, frozen=True):
    id: int
    day: date
    score: int
    out_of: int


class Report(msgspec.Struct, frozen=True):
    attempts: int
    problems: int
    clean: int
    mastery: float
    mastered: int
    goal: str
    convention: str
    style: str
    next: list[str]
    topics: list[TopicProgress]
    kinds: list[KindProgress]
    mistakes: list[MistakeProgress]
    days: list[Day]
    misses: list[Miss]
    exams: list[ExamScore]


def report(transaction: HistoryTransaction, *, every_topic: bool = False) -> Report:
    """By default it leaves out the topics that are neither in the goal nor practised, and does not load their kinds."""
    learner, now, preferences = transaction.learner, transaction.now, transaction.preferences()
    weights = preferences.weights
    practised = [name for name, stats in learner.kinds.items() if stats.problems and is_built_in(name)]
    wanted = {catalogue.kind_named(name).topic for name in (*weights, *practised)}
    by_topic = {
        topic: [
            _kind_progress(kind, learner.kind_stats(kind.name), weights.get(kind.name, 0), now)
            for kind in catalogue.kinds_of(topic.name)
        ]
        for topic in catalogue.syllabus().topics.values()
        if every_topic or topic.name in wanted
    }
    kinds = [kind for own in by_topic.values() for kind in own]
    mistakes = sorted(learner.mistakes.items(), key=lambda item: (not item[1].owed, -item[1].times, item[0]))
    days = transaction.execute("SELECT * FROM days ORDER BY day DESC LIMIT ?", (_MOST_DAYS,)).fetchall()
    return Report(
        attempts=transaction.value("SELECT count(*) FROM attempts"),
        problems=learner.problems_finished,
        clean=sum(kind.clean for kind in learner.kinds.values()),
        mastery=round(learner.mastery(weights, now), 3),
        mastered=sum(kind.status == "mastered" for kind in kinds),
        goal=preferences.goal_in_force.title,
        convention=preferences.convention,
        style=preferences.style,
        next=[step.text for step in advice(transaction)],
        topics=[_topic_progress(topic, own) for topic, own in by_topic.items()],
        kinds=kinds,
        mistakes=[_mistake_progress(name, stats) for name, stats in mistakes],
        days=[Day(msgspec.convert(day, date), done, clean, round(mean, 3)) for day, done, clean, mean in days[::-1]],
        misses=misses(transaction, LATEST_MISSES),
        exams=exam_scores(transaction),
    )


def exam_scores(transaction: HistoryTransaction) -> list[ExamScore]:
    rows = transaction.execute(
        "SELECT id, finished_at, (SELECT count(*) FROM rounds WHERE exam = exams.id AND result = 'clean'), questions"
        " FROM exams WHERE finished_at IS NOT NULL ORDER BY id DESC"
    )
    return [ExamScore(exam_id, date.fromtimestamp(when), score, out_of) for exam_id, when, score, out_of in rows]


def _topic_progress(topic: Topic, kinds: list[KindProgress]) -> TopicProgress:
    """A topic outside the goal is measured over all its kinds alike."""
    counted = [kind for kind in kinds if kind.weight] or kinds
    return TopicProgress(
        name=topic.name,
        title=topic.title,
        weight=round(sum(kind.weight for kind in kinds), 4),
        mastery=round(fmean([kind.mastery for kind in counted], [kind.weight or 1 for kind in counted]), 3),
        kinds=len(counted),
        mastered=sum(kind.status == "mastered" for kind in counted),
        problems=sum(kind.problems for kind in kinds),
    )


def _mistake_progress(name: str, stats: MistakeStats) -> MistakeProgress:
    kinds = [] if name in GENERAL_MISTAKES else [*filter(is_built_in, stats.made_in), *catalogue.kind_names()]
    lesson = next((kind for kind in kinds if declares_mistake(kind, name)), None)
    return MistakeProgress(name, stats.title or catalogue.mistake_title(name), stats.times, stats.owed, lesson)


def _kind_progress(kind: Kind, stats: KindStats, weight: float, now: float) -> KindProgress:
    mastery, memory = stats.mastery(now), stats.memory
    return KindProgress(
        name=kind.name,
        title=kind.title,
        summary=kind.summary,
        topic=kind.topic,
        weight=weight,
        status="new" if memory is None else "mastered" if mastery >= MASTERED else "learning",
        mastery=round(mastery, 3),
        level=stats.level,
        problems=stats.problems,
        clean=stats.clean,
        due=date.fromtimestamp(memory.due) if memory else None,
        is_due=stats.is_due(now),
    )


def misses(transaction: HistoryTransaction, most: int, before: int = sys.maxsize) -> list[Miss]:
    """The latest first, among the rounds whose ids come before the one given."""
    rows = transaction.execute(
        "SELECT id, finished_at, kind, level, blamed FROM rounds WHERE result IN ('close', 'missed') AND NOT made_good"
        " AND id < ? ORDER BY id DESC LIMIT ?",
        (before, most),
    )
    return [
        Miss(round_id, date.fromtimestamp(when), kind, level, list(msgspec.json.decode(blamed)))
        for round_id, when, kind, level, blamed in rows
    ]
