"""Prophet in the terminal."""

from dominolab.errors import listing, sentence
from dominolab.pictures.terminal.pieces import draw_line, draw_rate, wrap
from dominolab.puzzles.prophet import Prophet
from dominolab.solvers.lines.prophet import Generated, Odds, Prediction, Progress, Revelation
from dominolab.tiles import spell


def forecast(prediction: Prediction) -> str:
    if prediction.line is None:
        return f"The trick fails, as {prediction.reason}."
    if not prediction.line:
        return "Every tile is hidden, so the line is empty."
    if prediction.ends[1:]:
        numbers = listing((number for number, _ in prediction.ends), 20, "or")
        return f"The ends can't be foretold: both may be {numbers}."
    return "The ends will be {} and {}.".format(*prediction.ends[0])


def draw_prediction(prediction: Prediction) -> str:
    if not prediction.line:
        return forecast(prediction)
    reason = sentence(prediction.reason).replace(". ", ".\n")
    return f"{forecast(prediction)}\n{reason}\nFor example:\n{draw_line(prediction.line)}"


def draw_revelation(revelation: Revelation) -> str:
    if revelation.candidates:
        return (
            f"The hidden tile is {listing(revelation.candidates, 20, 'or')}: {revelation.reason}."
        )
    if revelation.status == "impossible":
        return f"Impossible: {revelation.reason}."
    return f"Hidden: {spell(revelation.hidden) or 'nothing'}"


def draw_progress(progress: Progress) -> str:
    if progress.possible is None:
        return f"Unknown: {progress.reason}."
    if not progress.possible:
        return f"The rest can't all be laid: {progress.reason}."
    lines = ["The rest can still be laid." if progress.moves else "Every tile has been laid."]
    for name, moves in (
        ("Safe moves:", progress.moves),
        ("Moves that block it:", progress.blocking),
    ):
        lines += [name, wrap(f"{move}, " for move in moves).removesuffix(",")] * bool(moves)
    return "\n".join(lines)


def draw_odds(odds: Odds) -> str:
    games = f"Random play laid every tile in {odds.complete:,} of {odds.games:,} simulated games."
    return f"{games}\nRate: {draw_rate(odds.rate, odds.interval)}."


def draw_generated(fresh: Generated) -> str:
    return f"hidden: {fresh.puzzle}\nline: {spell(fresh.line)}"


DRAWINGS = {
    Prophet: str,
    Prediction: draw_prediction,
    Revelation: draw_revelation,
    Progress: draw_progress,
    Odds: draw_odds,
    Generated: draw_generated,
}
