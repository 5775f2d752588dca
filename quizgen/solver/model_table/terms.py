"""Reads a model's predictors as people list them: `x1 + x2`, `age, income`, `y ~ x1`, `x1x2`, `ABC`, `+ x3`, `none`.

A cell is read in the light of its whole column, since a name that is made of other rows' names is not one predictor.
"""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from string import ascii_lowercase, digits

from quizgen.model.students import name_key
from quizgen.tabular.names import MAX_NAME_LENGTH

Terms = tuple[str, ...]

_JOINERS = re.compile(r"[+,;](?![^(]*\))")
_INTERCEPT = r"intercept|const(ant)?|cons|(b|β|beta)_?[0₀]"
_NO_PREDICTOR = re.compile(
    rf"[-–—∅01]?|n/?a|(the |only |just )*(an? |the )?({_INTERCEPT}|null|empty|none|nothing|nil|mean(?=.)|trivial)"
    r"( ?(only|alone|term|model))*|(no|zero|0|without( any)?) (predictor|variable|regressor|covariate|term|x)s?"
)
_COEFFICIENT = re.compile(r"(b|β|beta)_?[\d₀-₉]+\s*[*·×]?\s*(?=[^\W\d])")
_ERROR_TERM = {"e", "ε", "ϵ", "u", "eps", "epsilon", "error"}
# Each of these may stand for several coefficients or for none, or takes one away.
_SHORTHAND = re.compile(
    r"\*|\)\^|\.\.|…|^\.$|^(all|full|both|saturated|everything|above|previous|same|ditto)\b|(^|\s)[-−]|-\s*[01]$|^\w*\d[-–]\w*\d$|^\(.*\+"
    r"|\b(poly|bs|ns|s|te|lo|rcs|factor|ordered|cut|c|offset)\(|^\d+\b|^<|^i\.\w"
    r"|[(\[][^)\]]*\b(levels?|factor|categor\w+|df|groups|classes)\b"
    r"|\b(dummies|indicators|fixed effects|interactions|splines?)\b"
    r"|\(.*\||\d (to|through) \w*\d|\betc\b|\b(no|without) (an? )?(intercept|constant)"
    r"|^(one|two|three|four|five|six|seven|eight|nine|ten)( |$)",
    re.I,
)
_NAMES_A_MODEL = re.compile(
    r"model|\b(base(line)?|benchmark|na[iï]ve|reduced|complete|mean|only|effects|quadratic|cubic|quartic|additive)\b"
)
# Where one of these opens every cell, it may be the intercept or a predictor.
_MAY_BE_INTERCEPT = {"α", "alpha", "μ", "mu", "int", "a0", "c0"}
_RESPONSE = re.compile(r"[\w.^/*]*\(([^()]|\([^()]*\))*\)$|[\w.^/*]+$")
_NUMBERED = re.compile(r"[^\W\d_]{1,3}_?\d+")


def terms_in(cell: str) -> Terms:
    """What the cell lists, taken by itself."""
    formula = re.sub(r"^\s*[\w() ]+=", "", cell.rpartition("~")[2]).strip("{}[] ").replace("'", "")
    if re.fullmatch(r"\([^()]*,[^()]*\)", formula):
        formula = formula[1:-1]
    pieces = [piece.strip() for piece in _JOINERS.split(formula)]
    if (any(map(_COEFFICIENT.match, pieces)) and _is_intercept(pieces[0])) or "=" in cell:
        pieces = [_COEFFICIENT.sub("", p, count=1) for p in pieces if p.lower() not in _ERROR_TERM]
    elif len(pieces) > 1 and pieces[-1] in ("ε", "ϵ", "error"):
        pieces.pop()
    terms = (term for piece in pieces for term in (piece.split() if _is_numbered_list(piece) else [piece]))
    return tuple(term for term in terms if not _is_intercept(term))


def response_in(cell: str) -> str:
    """What stands before the ~ of a formula, less any label or call. Empty if the cell does not say."""
    found = _RESPONSE.search(cell.rpartition("~")[0].rstrip(". ")[-MAX_NAME_LENGTH:])
    return found[0].replace(" ", "") if found else ""


def _is_numbered_list(piece: str) -> bool:
    return all(_NUMBERED.fullmatch(word) or re.fullmatch(_INTERCEPT, word.lower()) for word in piece.split())


def _is_intercept(term: str) -> bool:
    key = name_key(term)
    if _NO_PREDICTOR.fullmatch(key):
        return True
    # "Null (intercept only)" says the same thing twice.
    pieces = [" ".join(piece.replace("-", " ").replace("_", " ").split()) for piece in re.split(r"[()<>]", key)]
    return all(map(_NO_PREDICTOR.fullmatch, pieces))


class TermColumn:
    """The predictors of each row of a table. None stands for a cell whose count is not clear."""

    def __init__(self, cells: Sequence[str], names: Sequence[str], *, spaces_part_names: bool = False) -> None:
        self.cells, self._names = cells, [name_key(name) for name in names]
        self._terms_as_listed = [terms_in(cell) for cell in cells]
        self._has_joiners = any(_JOINERS.search(cell.lstrip("+ ")) for cell in cells) and not spaces_part_names
        self._spaces_part_names = spaces_part_names
        self._uses = Counter(name_key(term) for terms in self._terms_as_listed for term in terms)
        self._names_in_lists = {name_key(term) for terms in self._terms_as_listed if len(terms) > 1 for term in terms}
        self._names_alone = {name_key(terms[0]) for terms in self._terms_as_listed if len(terms) == 1}
        self._are_letters = self._are_runs_of_letters()
        openings = {name_key(terms[0]) if terms else "" for terms in self._terms_as_listed}
        self._may_count_intercept = len(openings) == 1 and openings <= _MAY_BE_INTERCEPT
        self.terms: list[Terms | None] = []
        for row, cell in enumerate(cells):
            terms = None if self._may_count_intercept else self._terms_of_row(row)
            if cell.startswith("+") and terms is not None:
                above = self.terms[-1] if row else ()
                terms = None if above is None else (*above, *terms)
            self.terms.append(terms)

    def is_lone(self, row: int) -> bool:
        """Whether the row has one name that no other row mentions, which may then name a model and no predictor."""
        terms = self._terms_as_listed[row]
        others = (terms for other, terms in enumerate(self.terms) if other != row)
        key = name_key(terms[0]) if len(terms) == 1 else ""
        return bool(key) and len(self.terms[row] or "?") == 1 and all(key not in map(name_key, t or ()) for t in others)

    def is_unlike_others(self, row: int) -> bool:
        """Whether a lone name is a word where every other predictor is a symbol, such as x1."""
        others = [term for other, terms in enumerate(self.terms) if other != row for term in terms or ()]
        return (
            len(others) > 1 and all(map(_is_symbol, others)) and not re.search(r"\d|^.$", self._terms_as_listed[row][0])
        )

    def is_numbered_like_others(self, row: int) -> bool:
        """Whether a lone name is x3 beside x1 and x2."""
        key = name_key(self._terms_as_listed[row][0])
        stem = key.rstrip(digits)
        return stem != key and any(other != key and other.rstrip(digits) == stem for other in self._uses)

    def is_outside_a_chain(self, row: int) -> bool:
        """Whether a lone name is a word, where each of the other models contains the next smaller."""
        others = sorted((set(terms or ()) for other, terms in enumerate(self.terms) if other != row), key=len)
        is_chain = len(others) > 1 and all(smaller and smaller < larger for smaller, larger in pairwise(others))
        return is_chain and not _is_symbol(self._terms_as_listed[row][0])

    def _terms_of_row(self, row: int) -> Terms | None:
        cell, terms = self.cells[row], self._terms_as_listed[row]
        if any(_SHORTHAND.search(term) for term in terms) or re.search(r"(^|[~+])\s*0\s*\+|\+\s*0$", cell):
            return None
        if self._builds_on_a_model(row) or ("+" not in cell and re.search(r"\sand\s|&", cell)):
            return None
        if self._spaces_part_names:
            return tuple(word for term in terms for word in term.split() if not _is_intercept(word))
        if len(terms) != 1 or name_key(terms[0]) in self._names_in_lists:
            return terms
        return self._split_term(terms[0])

    def _builds_on_a_model(self, row: int) -> bool:
        """In "M1 + age", M1 is a whole model."""
        keys = [name_key(term) for term in self._terms_as_listed[row]]
        return (
            len(keys) > 1
            and keys[0] not in self._names_alone
            and keys[0] in self._names
            and keys[0] != self._names[row]
        )

    def _split_term(self, term: str) -> Terms | None:
        """A cell with no joiner in it may hold one name, or several that run together."""
        key = name_key(term)
        if _NAMES_A_MODEL.search(key) and (" " in key or self._uses[key] == 1) and key != "model":
            return None
        pieces = self._names_run_together(term)
        if pieces:
            # Where other cells join their names, this may as well be a product, which is one predictor.
            return None if self._has_joiners else pieces
        words = re.split(r"[\s/|:._·×-]+", key)
        known = [word in self._names_alone | self._names_in_lists for word in words]
        if len(words) > 1 and (all(known) or (not self._has_joiners and (any(known) or " " in key))):
            return tuple(term.split()) if all(known) and len(term.split()) == len(words) else None
        return None if self._extends_another(key) else (term,)

    def _names_run_together(self, term: str) -> Terms:
        numbered = _NUMBERED.findall(term)
        if len(numbered) > 1 and "".join(numbered) == term and len({name[0].lower() for name in numbered}) == 1:
            return tuple(numbered)
        if self._are_letters:
            return tuple(term) if len(term) > 1 else ()
        return _names_spelling(name_key(term), (self._names_alone | self._names_in_lists) - {name_key(term)})

    def _are_runs_of_letters(self) -> bool:
        """Whether each letter is a predictor, as in A, AB and ABC, but not in GDP and CPI."""
        runs = [terms[0] for terms in self._terms_as_listed if len(terms) == 1]
        if self._names_in_lists or not all(run.isalpha() and len(set(run)) == len(run) for run in runs):
            return False
        letters = [set(run.lower()) for run in runs]
        used = set().union(*letters)
        is_alphabet = "".join(sorted(used)) in ascii_lowercase and all(list(run) == sorted(run) for run in runs)
        builds_up = any(len(one) == 1 for one in letters) and all(
            any(other < one for other in letters) for one in letters if len(one) > 1
        )
        return is_alphabet or builds_up

    def _extends_another(self, key: str) -> bool:
        """Whether a name may hide another, as `ageincome` may beside `age`, or `x12` beside `x1` with no x11."""
        if self._has_joiners:
            return False
        if match := re.fullmatch(r"(\D+)([1-9]{2,})", key):
            stem, number = match.groups()
            is_a_set = list(number) == sorted(set(number)) and any(
                stem + digit in self._names_alone for digit in number
            )
            return is_a_set and f"{stem}{int(number) - 1}" not in self._names_alone
        stems = (other for other in self._names_alone if key.startswith(other) and other != key)
        return any(not key[len(stem)].isdecimal() and (len(stem) > 1 or len(key) < 5) for stem in stems)


def _is_symbol(term: str) -> bool:
    return len(term) == 1 or bool(_NUMBERED.fullmatch(term))


def _names_spelling(key: str, names: set[str]) -> Terms:
    """The different names that spell `key` end to end, if some do."""
    spelled: dict[int, Terms] = {0: ()}
    for end in range(1, len(key) + 1):
        for start, before in list(spelled.items()):
            if key[start:end] in names and key[start:end] not in before:
                spelled.setdefault(end, (*before, key[start:end]))
    return spelled.get(len(key), ())
