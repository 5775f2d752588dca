"""Questions on moving averages."""

from quizgen.authoring import Asked, Draft, Draw, Formula, Quantity, in_full, solve
from quizgen.subjects.time_series import mistakes
from quizgen.subjects.time_series.scenarios import STEADY
from quizgen.subjects.time_series.series import series_table

MOVING_AVERAGE = Formula("shat", "sum(y)/k")
WINDOW_UPDATE = Formula("shat_new", "shat_old + (y_in - y_out)/k")
AVERAGE = Quantity("average", "Mark where the window ends, and count back from there.", positive=True)


def ask_moving_average(draft: Draft, draw: Draw) -> Asked:
    k, count, level, lead = draw.integer(4, 5), draw.integer(8, 9), draw.integer(30, 120), draw.integer(1, 3)
    values = [level + each for each in draw.sample(range(-14, 15), count)]
    draft.tell(
        f"{draw.pick(STEADY)} The series is smoothed by a moving average of length {k}, whose window ends with the "
        "current value.",
        series_table(values),
    )
    draft.show_formulas(MOVING_AVERAGE)
    draft.givens = {"y": values, "length": k, "lead": lead}
    earlier = count - 2
    average = _ask_average(draft, AVERAGE, f"Calculate the moving average at time {earlier}.", values[:earlier], k)
    draft.explain(f"Average the values from time {earlier - k + 1} to time {earlier}.", average, lead="The average.")
    prompt = f"Calculate the forecast of ‹y_{count + lead}›."
    forecast = _ask_average(draft, AVERAGE._replace(name="forecast"), prompt, values, k)
    draft.explain(
        "The forecast at any lead is the latest moving average. "
        f"Average the values from time {count - k + 1} to time {count}.",
        forecast,
        lead="The forecast.",
    )
    draft.warn_of(forecast, mistakes.WINDOW_MISPLACED)
    return forecast


def _ask_average(draft: Draft, quantity: Quantity, prompt: str, values: list[int], k: int) -> Asked:
    """Asks for the average of the last `k` values."""
    one_more, one_fewer = values[-k - 1 :], values[-k + 1 :]
    slips = [
        mistakes.WINDOW_MISPLACED.changes(y=one_more[:-1]),
        mistakes.WINDOW_LENGTH.changes(y=one_more, k=k + 1),
        mistakes.WINDOW_LENGTH.changes(y=one_fewer, k=k - 1),
        mistakes.WINDOW_LENGTH.changes(
            "That averages every value so far. Use only the window.", y=values, k=len(values)
        ).optional(),
        mistakes.WINDOW_MISPLACED.changes(y=values[:k]),
        mistakes.WINDOW_LENGTH.changes("That adds up one value too many.", y=one_more),
        mistakes.WINDOW_LENGTH.changes("That adds up one value too few.", y=one_fewer),
    ]
    return draft.ask_number(quantity, prompt, solve(MOVING_AVERAGE, y=values[-k:], k=k), slips)


def ask_window_update(draft: Draft, draw: Draw) -> Asked:
    k, level = draw.pick((8, 10, 20)), draw.integer(60, 150)
    *early, new = (level + each for each in draw.sample(range(-20, 21), 4))
    old, time = level + draw.decimal(-3, 3, 0.5), k + 2
    draft.tell(
        f"{draw.pick(STEADY)} A moving average of the latest {k} values stands at {in_full(old)} at time {time - 1}. "
        f"Then ‹y_{time} = {new}› is observed. The series began as follows.",
        series_table(early),
    )
    draft.show_formulas(WINDOW_UPDATE)
    draft.givens = {"early": early, "length": k, "average": in_full(old), "new": new}
    # One value takes another's place, so the average cannot move by more than the values' range.
    value_range = max(*early, new) - min(*early, new)
    average = draft.ask_number(
        AVERAGE._replace(
            hint="List the times in the old window and in the new one. They differ only at the ends.",
            minimum=float(old - value_range),
            maximum=float(old + value_range),
        ),
        f"Calculate the moving average at time {time}.",
        solve(WINDOW_UPDATE, shat_old=old, y_in=new, y_out=early[1], k=k),
        [
            mistakes.WINDOW_MISPLACED.changes("That value had already left the window.", y_out=early[0]),
            mistakes.WINDOW_MISPLACED.changes("That drops a value which is still in the window.", y_out=early[2]),
            mistakes.UPDATE_REVERSED.uses(WINDOW_UPDATE.altered("y_in - y_out", "y_out - y_in")),
            mistakes.UPDATE_UNDIVIDED.changes(k=1),
            mistakes.WINDOW_LENGTH.changes("That adds the new value, and drops no old one.", y_out=0),
            mistakes.WINDOW_LENGTH.changes("That drops the old value, and adds no new one.", y_in=0),
        ],
    )
    draft.explain(
        f"The window ran from time 2 to time {time - 1}. Now ‹y_{time}› enters it and ‹y_2› leaves, which changes the "
        "total by their difference.",
        average,
        lead="The update.",
    )
    draft.warn_of(average, mistakes.WINDOW_MISPLACED)
    return average
