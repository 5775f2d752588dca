"""Best-subset, forward and backward selection."""

from quizgen.authoring import Statement
from quizgen.subjects.model_selection.statements import terms, themes

STATEMENTS = (
    Statement(
        "subset-count",
        "easy",
        (themes.SEARCH_COST,),
        "With ‹p› candidate predictors, best-subset selection considers {‹2**p›|‹p**2›} models.",
        "Each predictor is either in or out, which makes ‹2**p› subsets.",
        "ISLR 6.1.1",
        given_away_by=("model-count",),
    ),
    Statement(
        "forward-start",
        "easy",
        (themes.SEARCH_RULE, themes.NESTING),
        "{Forward|Backward} selection starts from the model with only an intercept.",
        "Forward selection builds up from the intercept. Backward selection cuts down from the full model.",
        "ISLR 6.1.2",
        given_away_by=("stepwise-count", "model-count", "step-output", "subset-selection"),
    ),
    Statement(
        "forward-keeps",
        "easy",
        (themes.NESTING,),
        "Once pure forward selection has added a predictor, it {never removes|may remove} it at a later step.",
        "It only adds. Removing a predictor that has become redundant takes a hybrid search.",
        "ISLR 6.1.2",
        given_away_by=("step-output", "subset-selection"),
    ),
    Statement(
        "backward-drop",
        "easy",
        (themes.SEARCH_RULE,),
        "Among numeric predictors, each step of backward selection drops the one whose loss raises RSS the "
        "{least|most}.",
        "It gives up the least useful predictor, so as to keep the best fit at the next size down.",
        "ISLR 6.1.2",
        given_away_by=("step-output", "subset-selection"),
    ),
    Statement(
        "stepwise-is-cheaper",
        "easy",
        (themes.SEARCH_COST,),
        "With 10 predictors, {forward|best-subset} selection fits fewer models than {best-subset|forward} selection.",
        "Forward selection fits 56 models, and best-subset selection 1024.",
        "ISLR 6.1.2",
        given_away_by=("model-count",),
    ),
    Statement(
        "best-is-best",
        "easy",
        (themes.GREEDY_SEARCH,),
        "{Best-subset|Forward} selection always finds the smallest RSS for each number of predictors.",
        "Best subset tries every model of a size. Forward selection tries only those that extend its last choice.",
        "ISLR 6.1.1",
    ),
    Statement(
        "choosing-a-size",
        "easy",
        (themes.NESTED_FIT, themes.PENALTY),
        "The best models of different sizes can be fairly compared by their {BIC|RSS}.",
        "The best RSS never rises with size, so it would always pick the full model. BIC charges for size.",
        "ISLR 6.1.1",
    ),
    Statement(
        "forward-is-nested",
        "medium",
        (themes.NESTING,),
        "The models that {forward|best-subset} selection picks at successive sizes are always nested.",
        "Each forward step keeps what it had. Best subset starts afresh at each size, so its best pair may omit its "
        "best single predictor.",
        "ISLR 6.1.2",
    ),
    Statement(
        "backward-is-nested",
        "medium",
        (themes.NESTING,),
        "In backward selection, the predictors of the three-predictor model {must|need not} all be in the "
        "four-predictor model.",
        "The smaller model is made by dropping one predictor from the larger.",
        "ISLR 6.1.2",
    ),
    Statement(
        "directions-differ",
        "medium",
        (themes.GREEDY_SEARCH,),
        "Forward and backward selection {can|cannot} pick different models of the same size.",
        "They come from opposite ends and see different models. With correlated predictors they often disagree.",
        "ISLR 6.1.2",
    ),
    Statement(
        "stepwise-count",
        "medium",
        (themes.SEARCH_COST,),
        "With 10 predictors, a complete forward selection fits {56|55} different models, counting the intercept-only "
        "model.",
        "It fits the intercept-only model, then 10, 9, …, 1 more: ‹1 + 55 = 56›.",
        "ISLR 6.1.2",
        given_away_by=("model-count",),
    ),
    Statement(
        "equal-work",
        "medium",
        (themes.SEARCH_COST,),
        "Run to the end on the same predictors, and counting the model that each starts from, backward selection fits "
        "{exactly|twice} as many models as forward selection.",
        "Each fits its starting model, then ‹p›, ‹p - 1›, …, 1 more, for ‹p› predictors.",
        "ISLR 6.1.2",
        given_away_by=("model-count",),
    ),
    Statement(
        "wide-data",
        "medium",
        (themes.WIDE_DATA,),
        "With more predictors than observations, {forward|backward} selection can still take its first step.",
        "Forward selection begins with small models. Backward selection needs the full model, which then has no "
        "unique fit.",
        "ISLR 6.1.2",
    ),
    Statement(
        "best-fits-better",
        "medium",
        (themes.GREEDY_SEARCH,),
        "At any one size, the RSS of best-subset selection’s model is never {above|below} that of forward selection’s.",
        "Forward selection’s model is among those that best subset tries, so best subset matches it or does better.",
        "ISLR 6.1.2",
    ),
    Statement(
        "p-values-move",
        "medium",
        (themes.SIGNIFICANCE,),
        "Dropping one predictor {can|cannot} turn another from not significant to significant.",
        "Each test is made given the other predictors. Two correlated predictors can mask each other, so they are "
        "dropped one at a time.",
        "Frees 5.5.1",
    ),
    Statement(
        "first-step",
        "hard",
        (themes.GREEDY_SEARCH,),
        "The one-predictor model of {forward|backward} selection is always the best one-predictor model.",
        "Forward selection’s first step tries every single predictor. Backward selection may have dropped the best "
        "one long before.",
        "ISLR 6.1.2",
        assumes=terms.BEST_BY_RSS,
    ),
    Statement(
        "last-step",
        "hard",
        (themes.GREEDY_SEARCH,),
        "With ‹p› predictors, {backward|forward} selection always finds the best model with ‹p - 1› of them.",
        "Backward selection’s first step tries every such model. Forward selection reaches that size with only two "
        "to choose from.",
        "ISLR 6.1.2",
        assumes=terms.BEST_BY_RSS,
    ),
    Statement(
        "best-on-new-data",
        "hard",
        (themes.TEST_ERROR, themes.GREEDY_SEARCH),
        "At any one size, best-subset selection’s model never has a higher {training|test} error than forward "
        "selection’s.",
        "The wider search guarantees the fit to the training data alone. It also has more chances to fit noise.",
        "ISLR 2.2.1",
    ),
    Statement(
        "paths-cross",
        "hard",
        (themes.NESTING, themes.GREEDY_SEARCH),
        "With four or more predictors, forward selection’s two-predictor model {need not|has to} be contained in "
        "backward selection’s three-predictor model.",
        "Each path is nested within itself, but nothing ties one path to the other.",
        "ISLR 6.1.2",
    ),
    Statement(
        "uncorrelated-predictors",
        "hard",
        (themes.GREEDY_SEARCH,),
        "If the predictors are exactly uncorrelated in the sample, forward and best-subset selection "
        "{always|do not always} agree at every size.",
        "Each predictor then lowers RSS by its own fixed amount, so taking the largest gains in turn is best.",
        "ISLR 6.1.2",
        assumes=terms.BEST_BY_RSS,
    ),
    Statement(
        "selected-p-values",
        "hard",
        (themes.SIGNIFICANCE,),
        "After a search over many predictors, the usual p-values of those selected tend to be too {small|large}.",
        "They were selected for looking good on these data, and the usual tests make no allowance for that.",
        "Frees 5.2",
    ),
    Statement(
        "best-rss-falls",
        "hard",
        (themes.NESTED_FIT,),
        "The RSS of best-subset selection’s model {can never|can sometimes} rise from one size to the next.",
        "The models need not be nested. But adding any predictor to the best model of one size fits at least as well, "
        "and the next size’s best is no worse than that.",
        "ISLR 6.1.1",
    ),
    Statement(
        "backward-by-t",
        "hard",
        (themes.SEARCH_RULE,),
        "Among numeric predictors, the one whose loss raises RSS the least always has the smallest absolute "
        "{‹t› statistic|coefficient}.",
        "The rise in RSS is ‹t**2› times the residual mean square. A coefficient’s size depends on its predictor’s "
        "units.",
        "ISLR 6.1.2",
    ),
    Statement(
        "saturated-model",
        "hard",
        (themes.WIDE_DATA,),
        "A model whose design matrix has rank ‹n› always has a {training|test} error of 0.",
        "It can pass through every training point, noise included, which says nothing good about new data.",
        "ISLR 6.4.2",
    ),
    Statement(
        "selection-simplifies",
        "easy",
        (themes.BIAS_AND_VARIANCE, themes.TEST_ERROR),
        "By removing irrelevant predictors, subset selection makes a model easier to interpret and tends to lower its "
        "{test|training} error.",
        "Each needless coefficient adds variance to the predictions and removes no bias. The fit to the training data "
        "gets a little worse without it.",
        "ISLR 6.1",
    ),
)
