"""Says which model each criterion prefers, how sure that is, and which results are left out."""

from collections.abc import Iterator, Mapping, Sequence

from quizgen.authoring import Draft, Text, listed
from quizgen.solver.solution.facts import uncertainty
from quizgen.solver.solution.parts import Answers
from quizgen.solver.solution.quantities import Wanted
from quizgen.solver.solution.results import Column, Results
from quizgen.solver.solution.tables import printed
from quizgen.subjects.model_selection.conventions import ADJUSTED_R2, CRITERIA, Criterion
from quizgen.subjects.model_selection.solution import verdict_of


def explain_decision(draft: Draft, results: Results, answers: Answers) -> None:
    winners = {c: answers.choices[c].key for c in CRITERIA.values() if c in answers.choices}
    sentences = list(omissions(results.left_out))
    if ADJUSTED_R2 in results.left_out and ADJUSTED_R2 in winners and len(winners) > 1:
        sentences.append(f"Whatever the TSS, adjusted ‹R2› prefers {listed(winners.pop(ADJUSTED_R2))}.")
    if any(criterion in results.left_out and criterion is not ADJUSTED_R2 for criterion in winners):
        sentences.append("A relative score ranks the models as its criterion would.")
    if winners:
        draft.explain(" ".join([verdict_of(winners), *_close_calls(results.columns, answers)]), lead="Decision.")
    if sentences:
        draft.explain(" ".join(sentences))


def omissions(left_out: Mapping[Wanted, Text], fate: str = "left out") -> Iterator[Text]:
    for reason in dict.fromkeys(left_out.values()):
        titles = [wanted.title for wanted in left_out if left_out[wanted] == reason]
        names = listed(titles)[0].upper() + listed(titles)[1:]
        yield f"{names} are {fate}: each needs {reason}." if titles[1:] else f"{names} is {fate}: it needs {reason}."


def _close_calls(columns: Sequence[Column], answers: Answers) -> Iterator[Text]:
    for column in columns:
        if not isinstance(criterion := column.wanted, Criterion) or criterion not in answers.choices:
            continue
        winners, values = answers.choices[criterion].key, answers.values[criterion]
        best, doubt = values[winners[0]], uncertainty(column.results[winners[0]])
        rivals = {name: result for name, result in column.results.items() if name not in winners}
        if near := [name for name, r in rivals.items() if abs(r.value - best.value) < doubt + uncertainty(r)]:
            yield f"By {criterion.title}, the rounding of the givens could put {listed(near, 'or')} ahead instead."
        elif alike := [
            name for name in rivals if column.is_asked and float(printed(values[name])) == float(printed(best))
        ]:
            yield (
                f"{criterion.heading} prints alike for {listed([*winners, *alike])}, "
                f"but exact arithmetic puts {listed(winners)} ahead."
            )
