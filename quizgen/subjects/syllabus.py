"""What quizgen teaches: the topics of Exam SRM, and the books whose formulas and letters it knows."""

from quizgen.subjects.symbols import SYMBOLS
from quizgen.syllabus import Exam, Syllabus, Topic

_TOPICS = (
    Topic("model-selection", "Model selection"),
    Topic("basics", "Basics of statistical learning"),
    Topic("linear-models", "Linear models"),
    Topic("time-series", "Time series"),
    Topic("trees", "Decision trees"),
    Topic("unsupervised", "Unsupervised learning"),
)

# Each weight is the middle of the syllabus's range. The syllabus counts model selection under linear
# models, and here it gets a quarter of their weight.
_SRM = Exam(
    name="srm",
    title="Exam SRM",
    questions=35,
    minutes=210,
    convention="islr",
    decimals=2,
    weights={
        "model-selection": 0.1125,
        "basics": 0.075,
        "linear-models": 0.3375,
        "time-series": 0.125,
        "trees": 0.225,
        "unsupervised": 0.125,
    },
    conceptual_shares={
        "model-selection": 0.5,
        "basics": 0.65,
        "linear-models": 0.5,
        "time-series": 0.5,
        "trees": 0.4,
        "unsupervised": 0.7,
    },
)

SYLLABUS = Syllabus(
    topics={topic.name: topic for topic in _TOPICS},
    default_topic="model-selection",
    capstone="four-criteria",
    conventions={
        "gaussian": "the usual textbook formulas",
        "islr": "ISLR and Exam SRM",
        "frees": "Frees’s Regression Modeling",
        "r": "R’s AIC() and BIC()",
        "step": "R’s step() and SAS",
        "statsmodels": "Python’s statsmodels",
    },
    default_convention="gaussian",
    clashes={"islr": ("gaussian",)},
    exams={_SRM.name: _SRM},
    notations={
        "kutner": {"RSS": "SSE", "TSS": "SSTO", "k": "p", "sigmahat2": "MSE_F", "BIC": "SBC", "R2adj": "R2a"},
        "montgomery": {"RSS": "SS_Res", "TSS": "SS_T", "k": "p", "d": "k"},
        "frees": {"RSS": "SSE", "TSS": "SST", "k": "p", "d": "k", "sigmahat2": "s2_full", "R2adj": "R2a"},
    },
    symbols=SYMBOLS,
)
