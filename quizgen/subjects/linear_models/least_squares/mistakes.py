"""Mistakes in fitting a line, and in tests and intervals for it."""

from quizgen.authoring import Mistake

VARIABLES_EXCHANGED = Mistake(
    "x-and-y-exchanged",
    "x and y exchanged",
    "That has ‹x› and ‹y› in each other’s places. The line predicts ‹y› from ‹x›.",
)
SUMS_UNCENTRED = Mistake(
    "sums-uncentred",
    "Sums not taken about the means",
    "That uses raw squares or products. They must be measured from the means.",
)
CORRECTION_WITHOUT_N = Mistake(
    "correction-without-n",
    "The means taken off only once",
    "That takes off the product of the means once. It comes off for each of the ‹n› observations.",
)
END_POINTS_JOINED = Mistake(
    "end-points-joined",
    "The end points joined",
    "That uses the slope between the first and last points. Least squares uses every point.",
)
MEAN_FOR_INTERCEPT = Mistake(
    "mean-for-intercept",
    "The mean response taken as the intercept",
    "That takes ‹ybar› as the intercept. The line has that height at ‹xbar›, not at zero.",
)
INTERCEPT_LEFT_OUT = Mistake(
    "intercept-left-out-of-fit",
    "Intercept left out of a prediction",
    "That leaves out an intercept. Every prediction includes it once.",
)
DISTANCE_FOR_X = Mistake(
    "distance-for-x",
    "Distance from the mean used for x",
    "That multiplies the slope by ‹x - xbar›. With the intercept ‹b_0›, the slope multiplies ‹x› itself.",
)
PREDICTIONS_NOT_ADDED = Mistake(
    "predictions-not-added",
    "Only one prediction counted",
    "That counts one of the smaller cases. Each of them has a prediction of its own.",
)
RESIDUAL_FROM_MEAN = Mistake(
    "residual-from-mean",
    "Residual measured from the mean",
    "That measures from ‹ybar›. A residual is measured from the fitted line.",
)
CORRELATION_FOR_SLOPE = Mistake(
    "correlation-for-slope",
    "Correlation not scaled into a slope",
    "That does not scale the correlation by ‹s_y/s_x›, which gives a slope its units.",
)
VARIANCES_FOR_DEVIATIONS = Mistake(
    "variances-for-deviations",
    "Variances used for standard deviations",
    "That scales by the ratio of the variances. The slope takes the ratio of the standard deviations.",
)
R_FOR_R2 = Mistake(
    "r-for-r2",
    "Correlation not squared",
    "That uses a correlation where its square belongs. Only the square is a share of variation.",
)
R2_FOR_R = Mistake(
    "r2-for-r",
    "Squared correlation used for the correlation",
    "That uses the square where the correlation itself belongs.",
)
R2_SQUARED = Mistake("r2-squared-again", "R² squared again", "That squares ‹R2›, which is a square already.")
SHARES_EXCHANGED = Mistake(
    "explained-and-unexplained",
    "Explained and unexplained shares exchanged",
    "That mixes up the two shares. ‹R2› is the share explained, and ‹1 - R2› is the share left in the residuals.",
)
CORRELATION_SIGN = Mistake(
    "correlation-sign",
    "Correlation given the wrong sign",
    "That has the wrong sign. A correlation takes the sign of its slope.",
)
EXPLAINED_FOR_TOTAL = Mistake(
    "explained-for-total",
    "Regression and total sums of squares confused",
    "That mixes up the total with the part that the line explains. The total is that part plus the RSS.",
)
VARIANCE_FOR_SUM_OF_SQUARES = Mistake(
    "spread-for-sum-of-squares",
    "Sample variance and sum of squares confused",
    "A sum of squares about the mean is ‹n - 1› times the sample variance, which is the standard deviation squared.",
)
S2_FOR_S = Mistake("s2-for-s", "s² used for s", "That uses the residual variance ‹s2› where its root ‹s› belongs.")
RSS_NOT_AVERAGED = Mistake(
    "rss-not-averaged",
    "RSS not divided by its degrees of freedom",
    "That takes the RSS for the residual variance. Divide it by ‹n - k› first.",
)

NULL_IGNORED = Mistake(
    "null-value-ignored",
    "Null value ignored",
    "That tests against zero. Measure the estimate from the value in the null hypothesis.",
)
WRONG_TAILS = Mistake(
    "wrong-tails",
    "Wrong number of tails",
    "That uses the wrong tail area. A two-sided test or an interval puts half of the level in each tail, and a "
    "one-sided test puts it all in one.",
)
WRONG_DF = Mistake(
    "wrong-residual-df",
    "Wrong degrees of freedom",
    "That uses the wrong degrees of freedom. They are the observations less the coefficients, counting the intercept.",
)
NORMAL_FOR_T = Mistake(
    "normal-value-for-t",
    "Normal value used for t",
    "That uses the normal distribution. The error variance is estimated, so the value comes from the ‹t› distribution.",
)
NEGATIVE_T_PASSED_OVER = Mistake(
    "negative-t-passed-over",
    "A negative t taken as not significant",
    "That passes over a negative ‹t›. A two-sided test goes by its size, whatever its sign.",
)
SIGNIFICANCE_REVERSED = Mistake(
    "significance-reversed",
    "Significance read backwards",
    "That reads the test backwards. A large ‹abs(t)›, which has a small p-value, is what makes a coefficient "
    "significant.",
)
ROW_MISJUDGED = Mistake(
    "coefficient-row-misjudged",
    "A coefficient’s test misjudged",
    "That misjudges at least one row. Test each coefficient on its own, against its own standard error.",
)
TABLE_MISREAD = Mistake(
    "t-misplaced-in-table",
    "Statistic misplaced in the table",
    "The statistic does not lie there. Find the two entries on either side of it, in the row for ‹n - k›.",
)
ERROR_SQUARED = Mistake(
    "standard-error-squared",
    "Standard error squared",
    "That uses the estimate’s variance where its standard error belongs.",
)
ERROR_ROOTED = Mistake(
    "standard-error-rooted",
    "Standard error taken for a variance",
    "That takes the root of the standard error, which is a root already.",
)
ERROR_DIVIDED_AGAIN = Mistake(
    "standard-error-divided-again",
    "Standard error divided by √n",
    "That divides by ‹sqrt(n)›. The standard error already allows for the size of the sample.",
)
FACTOR_NOT_ROOTED = Mistake(
    "variance-factor-not-rooted",
    "Root left out of a standard error",
    "That leaves out a square root. The factor belongs to the variance, so the standard error takes its root.",
)
S_LEFT_OUT = Mistake(
    "s-left-out",
    "s left out of a standard error",
    "That leaves out ‹s›. The predictors alone cannot say how noisy the response is.",
)
WRONG_DIAGONAL = Mistake(
    "wrong-diagonal-entry",
    "Wrong diagonal entry",
    "That uses another coefficient’s diagonal entry. The first row and column belong to the intercept.",
)
SLOPES_MISCOUNTED = Mistake(
    "f-slopes-miscounted",
    "Intercept counted among the slopes tested",
    "That counts the intercept in the numerator’s degrees of freedom. The ‹F› test is of the slopes alone.",
)
SLOPES_NOT_AVERAGED = Mistake(
    "f-slopes-left-out",
    "Number of slopes left out of F",
    "That leaves out the number of slopes. ‹F› compares the variation explained per slope with the residual variance.",
)
DF_EXCHANGED = Mistake(
    "f-df-exchanged",
    "F’s degrees of freedom exchanged",
    "That exchanges the degrees of freedom. The explained share goes with ‹k - 1›, and the rest with ‹n - k›.",
)
SHARE_OF_WRONG_WHOLE = Mistake(
    "share-of-wrong-whole",
    "Explained variation set against the wrong whole",
    "That mixes up two ratios. A correlation or ‹R2› sets what is explained against the total, and a test statistic "
    "sets it against what is left.",
)
T_UNSQUARED = Mistake(
    "t-unsquared-in-correlation", "t not squared under the root", "That has ‹t› under the root, where ‹t**2› belongs."
)

INTERVALS_EXCHANGED = Mistake(
    "intervals-exchanged",
    "Confidence and prediction intervals exchanged",
    "That belongs to the other interval. A new response has an error of its own, and the mean response has none.",
)
DISTANCE_OMITTED = Mistake(
    "distance-term-omitted",
    "Distance from the mean left out",
    "That leaves out the term in ‹(x - xbar)**2›. The line is less certain away from the centre of the data.",
)
ONE_OVER_N_OMITTED = Mistake(
    "one-over-n-omitted",
    "1/n left out",
    "That leaves out ‹1/n›, which allows for the uncertain height of the line at ‹xbar›.",
)
DISTANCE_UNSQUARED = Mistake(
    "x-distance-unsquared", "Distance from the mean not squared", "That does not square a distance from ‹xbar›."
)
FIT_TAKEN_AS_EXACT = Mistake(
    "fit-taken-as-exact",
    "The fit’s own error left out",
    "That uses ‹s› alone, as if the coefficients were known exactly.",
)
ERRORS_ADDED = Mistake(
    "standard-errors-added",
    "Standard errors added",
    "That adds standard errors. It is their squares, the variances, that add.",
)
MULTIPLIER_OMITTED = Mistake(
    "interval-multiplier-omitted",
    "Multiplier left out",
    "That goes one standard error each way. Multiply it by the value for the level of confidence.",
)
WIDTH_FOR_MARGIN = Mistake(
    "width-and-margin",
    "Width and margin confused",
    "That mixes up the width and the margin. The interval reaches one whole margin each way, so it is two margins "
    "wide.",
)
OTHER_END = Mistake(
    "other-end-of-interval", "The other end of the interval given", "That is on the other side of the estimate."
)
CROSS_TERMS_OMITTED = Mistake(
    "cross-terms-omitted",
    "Off-diagonal entries left out",
    "That does not count every off-diagonal entry. Each appears twice in the matrix, and both count.",
)
LEADING_ONE_OMITTED = Mistake(
    "leading-one-omitted",
    "The intercept’s 1 left out",
    "That leaves out the intercept’s row and column. The vector of predictors starts with a 1.",
)
