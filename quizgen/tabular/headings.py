"""What a heading says that its column holds about a student."""

import re
from functools import lru_cache
from typing import Literal

from quizgen.tabular.words import words_in

Role = Literal["student", "name", "first", "last", "student id", "id", "login", "email", "section"]
NAME_ROLES = ("student", "name", "first", "last")

_LONGEST_HEADING = 120
_PEOPLE = r"(?:student|pupil|participant|candidate|learner)s?"
# These words leave a heading's meaning alone, as when a form makes a question of it.
_FILLER = re.compile(
    r"your|what|is|please|enter|type|write|here|the|of|and|s|legal|official|required|university|school|college|campus"
    rf"|{_PEOPLE}"
)
_FIRST = r"first|given|(?:first|given|fore|christian|f)names?|vorname|prenom|voornaam|fornamn|imie|имя|名"
_LAST = (
    r"last|family|(?:last|family|sur|l)names?|nachname|familienname|nomdefamille|apellidos?|cognome|sobrenome|achternaam"
    r"|efternamn|nazwisko|фамилия|姓"
)
_NAME = r"names?|nom|nombres?|nome|naam|namn|navn"
_NUMBER = r"id|ids|idno|idnumber|no|num|number|code|identifier"
_ROLES: dict[Role, str] = {
    "first": _FIRST,
    "last": _LAST,
    "student": r"(?:full|complete|display|sortable)names?|nombrecompleto|фио|姓名|氏名|(?:class)?roster|classlist"
    rf"|(?:{_NAME})?(?:{_FIRST}|{_LAST}){{2}}",
    "name": _NAME,
    "student id": r"sis(?:user)?id|orgdefinedid|idnumber|uin|matrikelnummer|学号"
    rf"|(?:matric(?:ulation)?|reg(?:istration)?|roll|enroll?ment)(?:{_NUMBER})",
    "id": r"id|idno|(?:user|zipgrade|custom|external)(?:id|ref)",
    "login": r"username|(?:sis)?login(?:id)?|netid",
    "email": r"e?mail(?:address|adresse|id)?|correo(?:electronico)?|courriel",
    "section": r"(?:class|course|lab|tutorial)?sections?(?:name|number|no)?|class|groups?|tutorial",
}
# Forms, scanners and gradebooks add these columns, none of which holds part of a name.
_BOOKKEEPING = re.compile(
    r".*(id|name|number|mail|mailaddress|time|timestamp|date|score|points|grade|feedback|status)|(note|comment|remark)s?"
    r"|course|total|state|started(on)?|completed|timetaken|duration|attempt|institution|department|major|program(me)?"
    r"|team|role|year|level|gender|sex|pronouns|availability|lastaccess|language|percent(age|correct)?|numcorrect"
    r"|num(ber)?(of)?questions|quiz(class|created)|dataexported|grade[0-9]+|graded|submitted|"
)


def is_bookkeeping(heading: str) -> bool:
    return bool(heading) and bool(_BOOKKEEPING.fullmatch("".join(words_in(heading))))


@lru_cache(maxsize=4096)
def role_of(heading: str) -> Role | None:
    """`Student First Name`, `First name(s)` and `What is your first name?` all have the role `first`."""
    # Columns are parted by these, so a line that holds one is no single heading.
    if len(heading) > _LONGEST_HEADING or re.search(r"[;|]|\w:\w|^,|,$", heading):
        return None
    if heading == "SID":  # In any other letter case, this is somebody's name.
        return "student id"
    # Forms number their questions, and add a number to a heading that is already taken.
    bare = re.sub(r"^\d+[.)] |(?<=[a-z]{2})\d$", "", heading)
    return _role_of_words(words_in(bare.replace("#", " number "))) or _role_of_words(
        words_in(re.sub(r"\([^()]*\)", "", bare))
    )


def _role_of_words(words: list[str]) -> Role | None:
    is_personal = bool(re.search(_PEOPLE, " ".join(words)))
    core = "".join(word for word in words if not _FILLER.fullmatch(word))
    core = re.sub(rf"^{_PEOPLE}", "", core)
    if is_personal and not core:
        return "student"
    if is_personal and re.fullmatch(_NUMBER, core):
        return "student id"
    role = next((role for role, pattern in _ROLES.items() if re.fullmatch(pattern, core)), None)
    return "student" if role == "name" and is_personal else role
