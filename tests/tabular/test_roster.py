import openpyxl
import pytest

from quizgen.errors import QuizgenError
from quizgen.model.students import Student
from quizgen.tabular.roster import read_roster


def names_in(path):
    return [student.name for student in read_roster(path).students]


@pytest.mark.parametrize(
    "text",
    [
        "José García\nzoë O’Brien\n",
        "Name\nJosé García\n\n  zoë O’Brien  ",
        "Students\nname\nJosé García\nzoë O’Brien\n",
        "Class list\nJosé García,\nzoë O’Brien,\n",
        "STAT 301\n\nid;Student;email\n1;José García;a@example.org\n2;zoë O’Brien;b@example.org\nTotal;2;\n",
        "Surname,first_name\nGarcía,José\nO’Brien,zoë\n",
        "Student,ID,Quiz\n,,Manual Posting\n    Points Possible,,10\nJosé García,1,\nzoë O’Brien,2,\n",
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "cp1252"])
def test_names_come_out_as_typed(saved, text, encoding):
    assert names_in(saved(text, encoding)) == ["José García", "zoë O’Brien"]


@pytest.mark.parametrize("header", ["", "student\n"])
@pytest.mark.parametrize("mark", ["", '"'])
def test_a_name_may_hold_commas(saved, header, mark):
    names = ["Lee, Ann", "King, Sam, Jr.", "Bo"]
    assert names_in(saved(header + "".join(f"{mark}{name}{mark}\n" for name in names))) == names


def test_a_workbook_may_be_a_bare_list(workbook):
    assert names_in(workbook(Class=[["Lee, Ann"], ["王小明"]])) == ["Lee, Ann", "王小明"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("student\nAnn Lee\nBob\nann  LEE\n", "'Ann Lee' is on line 2 and line 4"),
        ("student,id\nAnn,1\n,2\n", "line 3 has no name"),
        ("student\n", "no names"),
        ("Ann,ann@example.org\nBob,bob@example.org\n", "line 1 holds more than a name"),
        ("1001,Ann\n1002,Bob\n", "line 1 holds more than a name"),
        ("Spring\n\nAnn\nBob\n", "'Spring' could be a title or a name"),
        (
            "student\nAnn\nBob\nCy\x07ril Smith-Jones\n" + "".join(f"N{i}\n" for i in range(99)),
            "control",
        ),
    ],
)
def test_a_doubtful_roster_is_refused_with_its_rows(saved, text, message):
    with pytest.raises(QuizgenError, match=message):
        read_roster(saved(text))


def test_a_name_that_is_also_a_heading_is_kept_in_a_table(saved):
    assert names_in(saved("student,id\nStudent,1\nFirst,2\nBo,3\n")) == ["Student", "First", "Bo"]


@pytest.mark.parametrize(
    "text",
    [
        "name,forename,id\nLee,Ann,1\nTwo,Bo,2",
        "Name,Surname\nAnn,Lee\nBo,Two",
        "Name,First name\nAnn Lee,Ann\nBo Two,Bo",
        "Student,Last name\nAnn,Lee\nBo,Two",
        "First name(s),Surname\nAnn,Lee\nBo,Two",
        "Family name (as on passport),Given name/s\nLee,Ann\nTwo,Bo",
        "Student First Name,Student Last Name\nAnn,Lee\nBo,Two",
        "student_lname;studentFirstName\nLee;Ann\nTwo;Bo",
        "Pupil’s forename\tPupil’s surname\nAnn\tLee\nBo\tTwo",
        "Last, First\nLee, Ann\nTwo, Bo",
        "Name,,ID\nAnn,Lee,1\nBo,Two,2",
        "Name,,ID\nLast,First,\nLee,Ann,1\nTwo,Bo,2",
        "Student,First,Last\n1,Ann,Lee\n2,Bo,Two",
        "Vorname;Nachname\nAnn;Lee\nBo;Two",
        "Nombre,Apellidos\nAnn,Lee\nBo,Two",
        "Nom;Prénom\nLee;Ann\nTwo;Bo",
        "sep=;\nAnn Lee\nBo Two",
        "sep=,\nname\nAnn Lee\nBo Two",
        "STAT 301\nSpring term\nAnn Lee\nBo Two",
        "Student,Name\ns101,Ann Lee\ns102,Bo Two",
        "1. Ann Lee\n2. Bo Two",
        "Nombre\nAnn Lee\nBo Two",
        "姓名\nAnn Lee\nBo Two",
        "Name\nAnn Lee\nBo Two\nTotal: 2 students",
        "Name\nSection 1\nAnn Lee\nSection 2\nBo Two\n* joined late",
        "Name,ID\nAnn Lee,1\nName,ID\nBo Two,2\nPrinted on 3/1/2027",
        "ID,Name\n1,Ann Lee\n2,Bo Two\nSource: the registrar,",
        "Name,Mark\nAnn Lee,4\nBo Two,6\nClass average,5\nMedian,5",
    ],
)
def test_whole_names_and_nothing_else_get_papers(saved, text):
    assert names_in(saved(text)) == ["Ann Lee", "Bo Two"]


@pytest.mark.parametrize("heading", ['"Last, First"', '"Name (Last, First)"', '"Surname, given name"'])
def test_one_column_may_hold_both_halves(saved, heading):
    assert read_roster(saved(f'{heading},Section\n"Lee, Ann",A')).students == [Student("Lee, Ann", section="A")]


def test_a_heading_merged_over_two_columns_heads_both(tmp_path):
    book = openpyxl.Workbook()
    for row in (["Name", None, "ID"], ["Ann", "Lee", 7], ["Bo", "Two", 8]):
        book.active.append(row)
    book.active.merge_cells("A1:B1")
    book.save(tmp_path / "class.xlsx")
    assert read_roster(tmp_path / "class.xlsx").students == [Student("Ann Lee", "7"), Student("Bo Two", "8")]


@pytest.mark.parametrize(
    ("text", "message", "mended"),
    [
        ("id:name:surname\n1:Ann:Lee", "holds more than a name", "id,name,surname\n1,Ann,Lee"),
        ("student\n1;Ann Lee", "holds more than a name", "id,student\n1,Ann Lee"),
        ("Ann Lee, Bo Two, Cy Fox", "holds more than a name", "Ann Lee\nBo Two\nCy Fox"),
        ("1001 Ann Lee", "holds more than a name", "id,student\n1001,Ann Lee"),
        ("Sukunimi,Etunimi\nLee,Ann", "one name or two columns", "last name,first name\nLee,Ann"),
        ("Name,Sukunimi\nAnn,Lee", "could be part of a name", "first name,last name\nAnn,Lee"),
        ("Name,Town\nAnn,Leeds", "change the heading 'Name' to 'student'", "student,Town\nAnn,Leeds"),
        ("Oppilas\nAnn Lee\nBo Two", "'Oppilas' could be a title", "Oppilas\nstudent\nAnn Lee\nBo Two"),
        ("Week 3\nAnn Lee", "'Week 3' could be a title", "Week 3\nstudent\nAnn Lee"),
        ("Risk Models\nDr Ray\n\nAnn Lee\nBo Two", "could be a title", "Risk Models\nDr Ray\n\nstudent\nAnn Lee"),
        ("Risk Models\nAnn Lee\nBo Two\nCy Ox\nDi Po\nEd Wu", "could be a title", "student\nAnn Lee"),
        ("student\nAnn Lee\nWaitlist", "'Waitlist' could be a note", "student,id\nAnn Lee,1\nWaitlist,2"),
        ("id,email\n1,a@example.org", "no column of names", "id,student\n1,Ann Lee"),
        ("name,id\nAnn Lee,07\nBo Two,7", "the ID '07' is on line 2 and line 3", "name,id\nAnn Lee,7\nBo Two,8"),
        ("name,id\nAnn Lee,1\nAnn Lee,", "give each their own ID", "name,id\nAnn Lee,1\nAnn Lee,2"),
    ],
)
def test_an_ambiguous_roster_is_refused_with_advice_that_works(saved, text, message, mended):
    with pytest.raises(QuizgenError, match=message):
        read_roster(saved(text))
    assert names_in(saved(mended))[0] in ("Ann Lee", "Ann")


@pytest.mark.parametrize(
    "names",
    [
        ["Sid", "Christian", "Ann", "Bo"],
        ["Ann Lee", "Bo Two", "Cy Fox", "Di Po", "Last", "Ed Wu"],
        ["Student 1", "Student 2", "Student 3"],
        ["Ann Lee", "Wei Wang 2", "Wei Wang (3)", "Ludwig van der Berg", "maria del carmen garcia lopez", "Cher"],
        ["Ann Lee", "Jimmy Page", "April Winter", "Sum Ting", "Ben Marks"],
    ],
)
@pytest.mark.parametrize("header", ["", "name\n"])
def test_unusual_names_are_still_names(saved, header, names):
    assert names_in(saved(header + "\n".join(names))) == names


@pytest.mark.parametrize("dummy", ['"Student, Test"', "Test Student", "Ann Lee_PreviewUser"])
def test_canvas_gives_ids_and_sections_and_its_own_rows_are_named(saved, dummy):
    roster = read_roster(
        saved(
            "Student,ID,SIS User ID,SIS Login ID,Section,Quiz (9)\n    Points Possible,,,,,10\n"
            f'"Wang, Wei",51,007,ww@example.org,A,\n"Wang, Wei",52,008,ww2,B,\n{dummy},53,,5f3a,A,\n'
        )
    )
    assert roster.students == [Student("Wang, Wei", "007", "ww@example.org", "A"), Student("Wang, Wei", "008", "", "B")]
    assert "2 students" in roster.notes[0]
    assert "names from 'Student', IDs from 'SIS User ID', sections from 'Section'" in roster.notes[0]
    assert [note.partition(",")[0] for note in roster.notes[1:]] == ["Line 2", "Line 5"]


def test_namesakes_with_different_emails_are_different_students(saved):
    students = read_roster(saved("name,E-mail\nWei Wang,a@example.org\nWei Wang,b@example.org")).students
    assert [student.email for student in students] == ["a@example.org", "b@example.org"]


ENGLISH = [f"{first} {last}" for first in ("Ann", "Bo") for last in ("Lee", "Two", "Fox", "Day", "Roe")]
LEGACY = [("Иван Петров", "cp1251"), ("Łukasz Wałęsa", "cp1250"), ("王伟", "cp936"), ("Μαρία Νικολάου", "cp1253")]


@pytest.mark.parametrize(("name", "page"), LEGACY)
@pytest.mark.parametrize("others", [[], ENGLISH])
def test_a_name_in_another_code_page_is_read_rightly_or_shown_with_the_way_out(saved, monkeypatch, name, page, others):
    path = saved("\n".join(["name", *others, name]), page)
    assert read_roster(path, page).students[-1].name == name
    try:
        said = read_roster(path).notes[-1]
    except QuizgenError as error:
        said = str(error)
    assert name in said or "give --encoding" in said
    monkeypatch.setattr("locale.getencoding", lambda: page)
    assert names_in(path)[-1] == name


@pytest.mark.parametrize(
    ("name", "page"),
    [
        *LEGACY[:2],
        *(("Юлия Ли", "cp1251"), ("Paweł Żak", "cp1250"), ("Μαρία Νικολάου", "cp1253")),
        *(("Iñaki Muñoz", "cp1252"), ("Bjørn Sæther", "cp1252"), ("André Weiß", "cp1252")),
    ],
)
@pytest.mark.parametrize("others", [[], ENGLISH])
def test_a_name_whose_bytes_settle_its_code_page_is_read_rightly(saved, name, page, others):
    assert names_in(saved("\n".join(["name", *others, name]), page))[-1] == name


@pytest.mark.parametrize(
    ("names", "page"),
    [
        (["Ann Lee", "Jan Dvořák"], "cp1250"),
        (["Jiří Dvořák", "Zdeněk Čermák", "Tereza Křížová"], "cp1250"),
        (["Ivan Kovačić", "Đurđa Perić", "Ana Jurčević"], "cp1250"),
        (["Győző Szőke", "Gergő Szűcs", "Enikő Tóth"], "cp1250"),
        (["Ayşe Yılmaz", "Oğuz Şahin", "Barış Doğan"], "cp1254"),
        (["Niccolò Calò", "Hélène Lefèvre", "João Simões", "Søren Møller"], "cp1252"),
    ],
)
def test_a_class_is_read_in_its_own_code_page(saved, names, page):
    assert names_in(saved("\n".join(["name", *names]), page)) == names


def test_the_command_shows_each_name_that_is_not_ascii_as_read(run, saved, tmp_path):
    path = saved("name\nAnn Lee\nJānis Bērziņš\n", "cp1257")
    command = ("generate", "--count", 1, "--roster", path, "--out")
    assert "'Jânis Bçrziòð'. If any is wrong, give --encoding" in run(*command, tmp_path / "a").output
    assert "Read as cp1257: 'Jānis Bērziņš'" in run(*command, tmp_path / "b", "--encoding", "cp1257").output
    assert "Unknown encoding 'polish'" in run(*command, tmp_path / "c", "--encoding", "polish").output


def test_a_formula_with_no_value_matters_only_where_it_is_read(workbook):
    assert names_in(workbook(Class=[["name", "mark"], ["Ann Lee", "=1+2"]])) == ["Ann Lee"]
    with pytest.raises(QuizgenError, match="row 3: the formula '=B2' has no saved value"):
        read_roster(workbook(Class=[["name"], ["Ann Lee"], ["=B2"]]))


@pytest.mark.parametrize(
    "title",
    [
        "Applied Probability",
        "Spring Cohort",
        "Dr Smith",
        "Machine Learning",
        "Life Contingencies",
        "Predictive Analytics",
    ],
)
def test_a_title_with_the_shape_of_a_name_gets_no_paper(tmp_path, title):
    (path := tmp_path / "life_contingencies.txt").write_text(f"{title}\nZed Fox\nAnn Lee\nMo Day")
    with pytest.raises(QuizgenError, match="could be a title or a name"):
        read_roster(path)


@pytest.mark.parametrize(
    "name", ["Felicity Fleming", "Constance Manning", "Clement King", "Ann Lawrence", "Mark Sterling"]
)
def test_a_name_that_ends_like_a_title_is_a_name(saved, name):
    assert names_in(saved(f"{name}\nZed Fox\nAnn Lee")) == [name, "Zed Fox", "Ann Lee"]


@pytest.mark.parametrize(
    ("row", "message"), [("Ann,#N/A,1", "a spreadsheet's error"), ("Ann,Lee,1.23457E+11", "rounded the ID")]
)
def test_a_name_or_an_id_that_a_spreadsheet_damaged_is_refused(saved, row, message):
    with pytest.raises(QuizgenError, match=f"line 2: .*{message}"):
        read_roster(saved(f"first,last,id\n{row}\nBo,Two,2"))


def test_a_failed_lookup_is_no_id(saved):
    assert [student.id for student in read_roster(saved("name,id\nAnn,#N/A\nBo,#N/A\nCy,3")).students] == ["", "", "3"]
