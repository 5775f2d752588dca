"""Bagging and random forests: combining trees, the chances in their sampling, and out-of-bag error.

- Easy: The average of five small trees, or a majority vote beside the average probability.
- Medium: The chance of being out of bag, or that a forest's splits leave out a strong predictor.
- Hard: The out-of-bag mean squared error or error rate, from five bootstrap samples.
"""

from fractions import Fraction

from quizgen.authoring import (
    Draft,
    Draw,
    Lesson,
    Mistake,
    MultipleChoice,
    PairOptions,
    Quantity,
    comparison,
    in_full,
    kind,
    sift,
    solve,
    table,
)
from quizgen.subjects.averages import mean, median
from quizgen.subjects.trees import mistakes, out_of_bag, sampling_chances, stumps
from quizgen.subjects.trees.branches import wrong_at_every_split
from quizgen.subjects.trees.cases import describe_case
from quizgen.subjects.trees.out_of_bag import AVERAGE
from quizgen.subjects.trees.scenarios import Scenario, draw_scenario

PROBABILITIES_AVERAGED = Mistake(
    "probabilities-for-votes",
    "Probabilities averaged for a vote",
    "That averages the probabilities. In a majority vote each tree has one vote, however sure it is.",
)
VOTES_FOR_PROBABILITIES = Mistake(
    "votes-for-probabilities",
    "Votes counted for an average",
    "That counts votes. Average the probabilities themselves.",
)
TREES_LEFT_OUT = Mistake(
    "bagged-trees-left-out", "Some trees left out", "That averages only some of the trees. Use all."
)
BAGGED = Quantity("bagged", "Each tree makes its own prediction first, and no tree counts for more.", positive=True)
VOTE = Quantity(
    "vote",
    "Turn each tree’s probability into a class before you combine the trees.",
    "Count the probabilities above 0.5, and see whether they are more than half of the trees.",
)
PROBABILITY = Quantity(
    "probability", "Here a tree that is nearly sure pulls harder than one in doubt.", minimum=0, maximum=1
)
BY_AVERAGE = Quantity("by-average", "With two classes, the likelier one has a probability above one half.")


@kind(
    "bagging",
    title="Bagging and random forests",
    summary="Combine trees, find the chances in their sampling, and work out out-of-bag error",
    topic="trees",
    minutes=3,
    formulas=[AVERAGE, sampling_chances.OUT_OF_BAG, sampling_chances.MISSED, out_of_bag.MSE],
    symbols={
        "f": "one tree’s prediction",
        "B": "the number of trees combined",
        "n": "the number of observations",
        "p": "the number of predictors",
        "m": "the number of candidates at a split",
        "q": "the chance of being left out once",
        "s": "the number of splits",
        "y": "a response",
        "fhat": "its out-of-bag prediction",
        "w": "1 for a wrong vote and 0 for a right one",
    },
    mistakes=[
        out_of_bag.IN_BAG_USED,
        PROBABILITIES_AVERAGED,
        mistakes.COMPLEMENT,
        VOTES_FOR_PROBABILITIES,
        out_of_bag.TREES_SCORED_ALONE,
        sampling_chances.ONCE_PER_TREE,
        sampling_chances.WITH_REPLACEMENT,
        sampling_chances.LIMIT_USED,
        sampling_chances.DRAWS_MISCOUNTED,
        sampling_chances.ANY_FOR_ALL,
        mistakes.MEDIAN_FOR_MEAN,
        mistakes.BOUNDARY_MISPLACED,
        mistakes.BRANCHES_REVERSED,
        mistakes.WRONG_TURN,
        mistakes.NOT_AVERAGED,
        mistakes.ONE_FEWER,
        mistakes.ERRORS_UNSQUARED,
        TREES_LEFT_OUT,
    ],
    lesson=Lesson(
        "Bagging grows each tree on a bootstrap sample, and then averages the trees or takes their majority vote. An "
        "observation that a sample leaves out is out of bag for that tree. Predicting it from those trees alone "
        "estimates the test error. A random forest also draws ‹m› of the ‹p› predictors afresh at each split.",
        "A sample is ‹n› draws with replacement, and each misses a given observation with probability ‹1 - 1/n›. "
        "So all miss with that chance to the power ‹n›, which nears 0.368 as ‹n› grows. A split’s candidates are drawn "
        "without replacement, so it leaves out exactly ‹p - m› predictors.",
        "ISLR 8.2.1 and 8.2.2",
    ),
)
def write(draft: Draft, draw: Draw) -> MultipleChoice:
    forms = draw.by_level(
        (_ask_average, _ask_vote),
        (sampling_chances.ask_out_of_bag, sampling_chances.ask_candidates),
        (out_of_bag.ask_squared_error, out_of_bag.ask_error_rate),
    )
    return draw.shape.pick(forms)(draft, draw, draw_scenario(draw))


def _ask_average(draft: Draft, draw: Draw, scenario: Scenario) -> MultipleChoice:
    centre = draw.integer(30, 70) * 10
    leaves = [draw.shuffled([centre - draw.integer(2, 15) * 10, centre + draw.integer(2, 15) * 10]) for _ in range(5)]
    trees, case = stumps.draw_stumps(draw, scenario, leaves)
    draft.givens = {"trees": [tree.givens() for tree in trees], "case": case}
    draft.tell(
        f"{scenario.analyst} predicts {scenario.amount} by bagging these five regression trees.",
        stumps.side_by_side(trees),
        f"A new {scenario.unit} has {describe_case(case)}.",
    )
    draft.show_formulas(AVERAGE)
    own = [tree.predict(case) for tree in trees]
    branches_reversed, boundary_misplaced = stumps.misreading_slips(trees, case)
    slips = [
        boundary_misplaced,
        mistakes.MEDIAN_FOR_MEAN.gives(median(own), "That is the median of the trees. Bagging takes their mean."),
        branches_reversed,
        mistakes.ONE_FEWER.changes(B=len(trees) - 1),
        *(
            mistakes.WRONG_TURN.changes(
                f"That takes the wrong branch of Tree {place + 1}.",
                f=[*own[:place], tree.predict(case, wrong_at_every_split), *own[place + 1 :]],
            )
            for place, tree in enumerate(trees)
        ),
    ]
    prompt = f"Calculate the bagged prediction for this {scenario.unit}."
    bagged = draft.ask_number(BAGGED, prompt, solve(AVERAGE, f=own, B=len(trees)), slips)
    draft.explain(stumps.describe_predictions(trees, case), lead="The trees.")
    draft.explain("Bagging takes the plain mean of the trees’ predictions.", bagged, lead="The average.")
    draft.warn_of(bagged, mistakes.BOUNDARY_MISPLACED)
    return bagged


def _draw_probabilities(draw: Draw, count: int) -> list[Fraction]:
    """Usually a narrow majority is outweighed by a confident minority, so that the two rules disagree."""
    sign, should_agree = draw.outcome.pick((-1, 1)), draw.outcome.chance(0.35)

    def draw_steps() -> list[int]:
        """Each probability's distance from one half, in twentieths. The majority's are positive."""
        majority = [draw.integer(1, 8 if should_agree else 4) for _ in range(count // 2 + 1)]
        return majority + [-draw.integer(2, 9) for _ in range(count // 2)]

    steps = sift(draw_steps, lambda s: sum(s) and (sum(s) > 0) == should_agree and 5 * sum(s) % count == 0)
    return [Fraction(10 + sign * step, 20) for step in draw.shuffled(steps)]


def _ask_vote(draft: Draft, draw: Draw, scenario: Scenario) -> MultipleChoice:
    count, half, (event, other) = draw.shape.pick((5, 5, 7)), Fraction(1, 2), scenario.classes
    chances = _draw_probabilities(draw, count)
    draft.givens = {"probabilities": [in_full(chance) for chance in chances], "classes": list(scenario.classes)}
    draft.tell(
        f"{scenario.analyst} bags {count} trees to {scenario.purpose}. Each tree estimates the probability of {event} "
        f"for a new {scenario.unit}, and votes for the likelier class.",
        table({"Tree": range(1, count + 1), "Probability": chances}, across=True),
    )
    above, below = [chance for chance in chances if chance > half], [chance for chance in chances if chance < half]
    winner, averaged = (event if is_event else other for is_event in (len(above) > len(below), mean(chances) > half))
    prompt = "Which class does a majority vote predict?"
    vote = draft.ask_choice(VOTE, prompt, winner, [PROBABILITIES_AVERAGED.picks(averaged)], choices=scenario.classes)
    slips = [
        VOTES_FOR_PROBABILITIES.gives(Fraction(len(above), count)),
        mistakes.MEDIAN_FOR_MEAN.gives(median(chances), "That is the median of the probabilities. Take their mean."),
        mistakes.COMPLEMENT.gives(1 - mean(chances), f"That is the average probability of {other}."),
        TREES_LEFT_OUT.changes(f"That averages only the trees that vote for {event}.", f=above, B=len(above)),
        TREES_LEFT_OUT.changes(f"That averages only the trees that vote for {other}.", f=below, B=len(below)),
        TREES_LEFT_OUT.changes(f"That counts the trees that vote for {other} as 0.", f=above),
        mistakes.ONE_FEWER.changes(B=count - 1),
    ]
    prompt = f"Calculate the average probability of {event}."
    average = draft.ask_number(PROBABILITY, prompt, solve(AVERAGE, f=chances, B=count), slips)
    by_average = draft.ask_choice(
        BY_AVERAGE,
        "Which class does the average probability predict?",
        comparison(average, half, below=other, equal=other, above=event),
        [VOTES_FOR_PROBABILITIES.picks(winner, "That is the majority’s class. Compare the average with 0.5.")],
    )
    draft.explain(
        f"Of the {count} probabilities, {len(above)} are above 0.5. So {event} gets {len(above)} votes and {other} "
        f"gets {len(below)}, and the majority is for {vote}.",
        lead="The vote.",
    )
    draft.explain("Every tree counts, whichever way it votes.", average, lead="The average.")
    agreement = "The two rules agree here." if winner == averaged else "A confident minority outweighs the majority."
    draft.explain(f"The average favours {by_average}. {agreement}", about=by_average)
    draft.warn_of(vote, PROBABILITIES_AVERAGED)
    question = f"Determine the class that a majority vote predicts, and the average probability of {event}."
    return PairOptions(question, vote, dict.fromkeys(scenario.classes, average))
