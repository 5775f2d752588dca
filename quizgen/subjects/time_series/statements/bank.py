"""Every idea about time series."""

from quizgen.authoring import Bank
from quizgen.subjects.time_series.statements import autoregression, forecasting, plots, situations, stationarity, trends

STATEMENTS = (*stationarity.STATEMENTS, *trends.STATEMENTS, *autoregression.STATEMENTS, *forecasting.STATEMENTS)
BANK = Bank(STATEMENTS, situations.SITUATIONS, plots.PLOTS)
