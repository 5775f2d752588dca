"""Opening sentences for questions on a series that trends, one that is steady, and one of returns."""

TRENDING = (
    "An actuary records a pension fund’s assets, in millions, at the end of each quarter.",
    "An insurer counts its policies in force, in thousands, at the end of each month.",
    "A claims analyst follows a quarterly index of car repair costs.",
    "A bank records its outstanding farm loans, in millions, each month.",
    "A grain merchant notes the price of a tonne of barley each week.",
    "A health plan reports its membership, in thousands, every quarter.",
)
STEADY = (
    "An insurer counts the theft claims that are reported each week.",
    "A hospital records its number of emergency admissions each day.",
    "A life insurer counts the policies that lapse each month.",
    "A water company records the number of burst pipes each month.",
    "A travel insurer counts the calls to its helpline each day.",
    "A warehouse records the number of parcels returned each week.",
)
RETURNS = (
    "An insurer models the monthly return, in percent, on its share portfolio.",
    "A risk manager studies the weekly percentage change in the price of oil.",
    "An actuary models the quarterly return, in percent, on a property fund.",
    "A trader follows the weekly percentage change in the price of copper.",
    "A pension fund models the monthly return, in percent, on its overseas shares.",
)
