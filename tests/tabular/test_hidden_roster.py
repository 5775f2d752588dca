"""A known class, hidden among random titles, notes and spellings, is read whole or refused."""

import csv
import io
import random

from quizgen.errors import QuizgenError
from quizgen.tabular.roster import read_roster
from tests.support.sample import THOROUGH

FIRST = ["Ann", "Bo", "Zoë", "José", "Wei", "Mary Jane", "Jean-Luc", "Olu", "April", "Grant", "Priya", "Mark"]
LAST = ["Lee", "O'Brien", "García", "Wang", "van der Berg", "Page", "Winter", "Smith-Jones", "Ng", "Marks", "Hall"]
TITLES = [
    *("STAT 301", "Class list", "Students", "Spring 2027", "Section 2: Tuesdays", "Instructor: Dr Ray", "Roster"),
    *("Applied regression, week 3", "Exported 2027-01-04 09:00", "Department of Statistics", "Liste", "MIDTERM ONE"),
]
NOTES = [
    *("Total", "Total: 12", "12 students", "* joined late", "Source: registrar", "Page 1 of 1", "Average"),
    *("Printed 1/4/2027", "Please return to the office", "(provisional)", "Note: two may drop", "End of list"),
]
WHOLE = ["Name", "Student", "Full name", "Student's name", "Name of student", "Your name", "Nombre", "Opiskelija"]
HALVES = [
    *(("First name", "Last name"), ("Forename", "Name"), ("Name", "Surname"), ("Given name(s)", "Family name")),
    *(("Student First Name", "Student Last Name"), ("Name", ""), ("Vorname", "Nachname"), ("Name", "Sukunimi")),
    *(("fname", "lname"), ("Etunimi", "Sukunimi"), ("Etunimi", "Surname")),
]
EXTRAS = {"ID": "{}", "Student No.": "S00{}", "E-mail": "s{}@example.org", "Section": "A", "Quiz 1": "{}.5"}


def hidden_class(draw):
    count = draw.randint(3, 10)
    halves = list(zip(draw.sample(FIRST, count), draw.sample(LAST, count), strict=True))
    names = [" ".join(pair) for pair in halves]
    header, rows = draw.choice([([draw.choice(WHOLE)], [[name] for name in names]), (draw.choice(HALVES), halves)])
    for heading in draw.sample(sorted(EXTRAS), draw.randint(0, 2)):
        place = draw.choice([0, len(header)])
        header = [*header[:place], heading, *header[place:]]
        rows = [[*row[:place], EXTRAS[heading].format(n), *row[place:]] for n, row in enumerate(rows, 1)]
    spell = draw.choice([str, str.upper, str.lower, lambda text: text.replace(" ", "_"), " {} ".format])
    lines = [[title] for title in draw.sample(TITLES, draw.randint(0, 2))] + [[]] * draw.randint(0, 1)
    lines += [list(map(spell, header))] * (draw.random() < 0.85) + rows
    lines += [[]] * draw.randint(0, 1) + [[note] for note in draw.sample(NOTES, draw.randint(0, 2))]
    width, text = draw.choice([0, len(header)]), io.StringIO()
    csv.writer(text, delimiter=draw.choice(",;\t")).writerows([*line, *[""] * (width - len(line))] for line in lines)
    return names, text.getvalue()


def test_a_hidden_class_is_read_whole_or_refused(saved):
    draw, read, classes = random.Random(1), 0, 2000 if THOROUGH else 250
    for _ in range(classes):
        names, text = hidden_class(draw)
        try:
            students = read_roster(saved(text, draw.choice(["utf-8", "utf-8-sig", "utf-16"]))).students
        except QuizgenError:
            continue
        assert [student.name for student in students] == names, text
        read += 1
    assert read > classes / 2
