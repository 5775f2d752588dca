"""What a column of a table of models holds, by its heading."""

import re
import unicodedata
from functools import lru_cache

from quizgen.solver.measures import MEASURES, SCALES

_R2 = r"(multiple|model)?(r2|rsq|rsqr|rsquared?)|coefficientofdetermination"
_ADJUSTED = r"adj(usted)?"
_RESIDUAL = r"(res|resid|residuals?|errors?|err)"
_SQUARES = r"(ss|sums?(of)?sq(uares?)?)"
_FREEDOM = r"(df|dof|degrees?offreedom)"
_LOG_LIKELIHOOD = r"(max(imi[sz]ed|imum)?)?(log|ln)(l|lik|like|likelihood)(value)?|ll|llf"
_HOW_MANY = r"((number|num|no|n|#)(of)?)?"
_PREDICTORS = (
    r"((independent|explanatory|predictor|x)?(variables?|vars?)|predictors?|regressors?|covariates?|features?)"
)

# A measure of fit goes by its symbol in formulas. Where two headings mean the same, the earlier pattern is preferred.
_PATTERNS = (
    ("RSS", r"rss|sse"),
    ("RSS", rf"(rss|sse)[pkd]|{_RESIDUAL}{_SQUARES}|{_SQUARES}(of)?{_RESIDUAL}|sumofsquared{_RESIDUAL}"),
    ("RSS", r"train(ing)?(rss|sse)|(residualsumofsquares|errorsumofsquares|sumofsquarederrors)(rss|sse)"),
    ("s", rf"s|rse|sigma(hat)?|σ|rootmse|{_RESIDUAL}(se|sd|(standard|std)(error|deviation|dev))"),
    ("s", r"(standard|std)errorof(the)?(estimate|regression)"),
    ("s2", rf"s2|mse[pkd]?|sigma2|σ2|ms{_RESIDUAL}|{_RESIDUAL}(ms|meansquare|variance)|meansquared?{_RESIDUAL}"),
    ("R2", rf"({_R2})[pkd]?"),
    ("R2adj", rf"{_ADJUSTED}({_R2})|({_R2})({_ADJUSTED}|a)p?|ra2p?|radj2"),
    ("F", r"(overall|model)?f(stat|statistic|value|ratio)?"),
    ("loglik", rf"{_LOG_LIKELIHOOD}|ℓ"),
    ("minus_loglik", rf"(-|neg|negative|minus)({_LOG_LIKELIHOOD})|nll"),
    ("minus_2loglik", rf"(-|neg|minus|m)2x?({_LOG_LIKELIHOOD})"),
    ("L", r"(max(imi[sz]ed|imum)?)?likelihood"),
    ("D", rf"(scaled|{_RESIDUAL})dev(iance)?"),
    ("D", r"dev(iance)?"),
    ("AIC", r"aicp?"),
    ("model", r"model|modelname"),
    ("model", r"models|model(no|number|id|#)|candidate(model)?|name|label|fit"),
    ("coefficients", rf"{_HOW_MANY}(regression)?(coefficients|coeff?s|betas)|coefficientcount"),
    ("predictors", rf"({_PREDICTORS}|terms)(in(the)?model|included|used)?|formula|subset"),
    ("count", rf"{_HOW_MANY}({_PREDICTORS}|slopes)(in(the)?(model)?)?|predictorcount|numberinmodel"),
    ("entered", rf"({_PREDICTORS}|term|effect)?(entered|added)"),
    ("parameters", rf"{_HOW_MANY}(estimated|fitted|model)?(parameters?|params?|parms|pars?)|#df"),
    ("freedom", rf"{_RESIDUAL}{_FREEDOM}|{_FREEDOM}({_RESIDUAL}|e)"),
    ("size", rf"[pkd]|(model|subset)?size|{_FREEDOM}"),
    ("n", r"n|nobs|(numberof)?observations|samplesize"),
    ("TSS", rf"tss|sst|ssto|sstot|sstotal|total{_SQUARES}"),
    ("SSR", r"ssr"),
    ("RMSE", r"rmse|rootmeansquared?error"),
    ("removed", rf"({_PREDICTORS}|term|effect)?(removed|dropped)"),
    # These are not used, but a pasted header cannot be parted into columns without knowing them.
    ("other", rf"sumofsq|prf|prchi(sq)?|pvalue|(mallows?)?cp|partial({_R2})|({_R2})pred|bic|sbc|aicc|press|step"),
)
_COMPILED = [(role, re.compile(pattern)) for role, pattern in _PATTERNS]

COUNTS = {
    "coefficients": "coefficients, counting the intercept",
    "count": "predictors, without the intercept",
    "parameters": "every estimated parameter",
    "freedom": "residual degrees of freedom",
}
SIZES = (*COUNTS, "size", "predictors", "entered")
QUALIFIED = "qualified"
"""The role of a measure of fit whose remark in brackets may make it something else, as in `R2 (McFadden)`."""

_WITH_REMARK = re.compile(r"(.*)[(\[]([^()\[\]]*)[)\]]\s*")
_HARMLESS_REMARK = re.compile(
    r"[a-z]|train(ing)?( data| set)?|in.sample|(in )?(%|percent)|\w+ is better|n ?= ?\d+|maximi[sz]ed|scaled|residual"
)
_SHORT_UNIT = r"(?!adj|reg|cv|gcv|loo|oob|oos|val|new|log|ln)[^\W\d]{1,3}"
_UNIT = re.compile(rf"(in )?(([^\W\d]+|[$€£])(\^?2| squared)|(squared?|sq\.?) \w+|{_SHORT_UNIT})")
_LEAVING_OUT = re.compile(r"\b(ex|without|no|not|besides|other than|apart from)(cl\w*|cept)?\b")
_VARIANCE = re.compile(r"variance|sigma|σ|dispersion")


@lru_cache(maxsize=4096)
def ranked_role(heading: str) -> tuple[int, str] | None:
    """The place of the pattern that the heading matches, and its role."""
    text = unicodedata.normalize("NFKC", heading.replace("ℓ", "loglik")).lower().replace("(s)", "s")
    text = re.sub(r"r\u0304", "adjr", re.sub(r"^\W*[−–-]", "-", text))
    if found := _first_match(text):
        return found
    if (parts := _WITH_REMARK.fullmatch(text)) and (found := _first_match(parts[1])):
        return found[0], _role_with_remark(found[1], parts[2].strip())
    return None


def _first_match(text: str) -> tuple[int, str] | None:
    key = re.sub(r"(?!^-)[^\w#]|_", "", text)
    return next(((rank, role) for rank, (role, pattern) in enumerate(_COMPILED) if pattern.fullmatch(key)), None)


def _role_with_remark(role: str, remark: str) -> str:
    if role in (*MEASURES, "TSS"):
        is_unit = role in (*SCALES, "TSS") and _UNIT.fullmatch(remark)
        return role if is_unit or _HARMLESS_REMARK.fullmatch(remark) or role_of(remark) == role else QUALIFIED
    if re.search("test|valid|change", remark):
        return "other"
    if role in ("coefficients", "predictors", "count", "parameters", "size") and re.search("intercept|const", remark):
        if _LEAVING_OUT.search(remark) and not re.search(r"^(incl|with\b|counting)", remark):
            return role if role == "predictors" else "count"
        return "parameters" if role == "parameters" or counts_variance(remark) else "coefficients"
    return role


def counts_variance(heading: str) -> bool:
    """Whether the heading of a count says that the error variance is in it."""
    return bool(_VARIANCE.search(heading.lower())) and not _LEAVING_OUT.search(heading.lower())


def may_head_names(heading: str) -> bool:
    """Whether it says `predictors` or the like, whatever its remark adds about the intercept."""
    parts = _WITH_REMARK.fullmatch(heading)
    return role_of(parts[1] if parts else heading) == "predictors"


def role_of(heading: str) -> str | None:
    found = ranked_role(heading)
    return found and found[1]
