"""Candidate models, and what they have in common."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Any, Literal, NamedTuple

from quizgen.authoring import Exact, Formula, Table, Text, counted, in_full, listed, table


class Candidate(NamedTuple):
    name: str
    k: int
    """Coefficients, counting the intercept."""
    rss: Exact
    terms: tuple[str, ...] = ()

    @property
    def has_factor(self) -> bool:
        """Whether one of its terms takes several coefficients."""
        return 0 < len(self.terms) < self.k - 1

    @property
    def size_in_words(self) -> str:
        """Completes "M3 has …"."""
        if self.k == 1:
            return "only an intercept"
        return f"{counted(self.k - 1, 'slope coefficient' if self.has_factor else 'predictor')} and an intercept"

    def size_with_symbol(self, symbol: Literal["k", "d"], subscript: str = "") -> Text:
        """Also completes "M3 has …", and says which of a formula's symbols the count is."""
        if symbol == "k":
            return f"‹k{subscript} = {self.k}› coefficients, counting the intercept"
        return f"‹d{subscript} = {self.k - 1}› predictor{'s' * (self.k != 2)} and an intercept"

    def sizes_in(self, formula: Formula) -> Text:
        """Its size as the formula counts it, such as "k = 4"."""
        sizes = {"k": self.k, "d": self.k - 1}
        return listed([f"‹{name} = {size}›" for name, size in sizes.items() if name in formula.inputs])

    def givens(self) -> dict[str, Any]:
        return {"name": self.name, "coefficients": self.k, "rss": in_full(self.rss)}


class Study(NamedTuple):
    """What all the candidates share."""

    n: int
    tss: Exact | None = None
    sigma2: Exact | None = None
    full: Candidate | None = None
    """Set only if the student must derive `sigma2` from it."""
    full_name: str = ""
    """Where `sigma2` is stated instead, and the full model is one of the candidates, this is its name."""

    @classmethod
    def from_full(cls, n: int, full: Candidate, tss: Exact | None = None) -> "Study":
        sigma2 = Fraction(full.rss) / (n - full.k)
        return cls(n, tss, sigma2.numerator if sigma2.denominator == 1 else sigma2, full)

    def inputs(self, candidate: Candidate) -> dict[str, Exact]:
        """Everything that any convention's formulas could use."""
        inputs = {"n": self.n, "k": candidate.k, "d": candidate.k - 1, "RSS": candidate.rss}
        if self.tss is not None:
            inputs["TSS"] = self.tss
        if self.sigma2 is not None:
            inputs["sigmahat2"] = self.sigma2
        return inputs

    def givens(self, candidates: Sequence[Candidate]) -> dict[str, Any]:
        """The `givens` of the JSON key."""
        givens: dict[str, Any] = {"n": self.n}
        if self.tss is not None:
            givens["tss"] = in_full(self.tss)
        if self.sigma2 is not None:
            givens["sigma2"] = in_full(self.sigma2)
        givens["models"] = [candidate.givens() for candidate in candidates]
        if self.full is not None and self.full not in candidates:
            givens["full"] = self.full.givens()
        return givens


def candidate_table(candidates: Sequence[Candidate], size: Literal["k", "d", "predictors", "terms"] | None) -> Table:
    """Each model's RSS. `size` says whether the table gives its k or d, counts its predictors or lists its terms."""
    columns: dict[Text, Sequence[Text | Exact]] = {"Model": [model.name for model in candidates]}
    if size == "k":
        columns["Coefficients, ‹k›"] = [model.k for model in candidates]
    elif size in ("d", "predictors"):
        columns["Predictors, ‹d›" if size == "d" else "Number of predictors"] = [model.k - 1 for model in candidates]
    elif size == "terms":
        columns["Predictors"] = [", ".join(model.terms) for model in candidates]
    return table(columns | {"RSS": [model.rss for model in candidates]})
