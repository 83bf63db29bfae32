"""A fair review of one player's round, in a club player's words."""

from dataclasses import dataclass
from math import hypot

from dominolab.app.opponent.choosing import OPPONENTS, view_for
from dominolab.engine import Game, Judged, fair_review
from dominolab.engine.records.replay import history_of
from dominolab.errors import InputError, plural

REVIEWED_KINDS = ("line", "italian")

_TIME = 10.0  # seconds, for all of a round's choices
_FAIR = (
    "Each choice is judged by what the player could know then, over many ways that the hidden "
    "tiles could lie. The points are averages for this round."
)
_MARGIN = "'Give or take' is the margin of error: it holds 19 times in 20."
_SHALLOW = "Some choices were too deep to solve in time, so they were played out by rules of thumb."
_DISPUTED = "The expert also weighs the match score and what the others chose, so it may differ."


@dataclass(frozen=True)
class Verdict:
    """A choice, by its move's number in the round. `verdict` is best, close, mistake, or disputed
    for what the review takes for a mistake, but the expert would play too."""

    move: int
    played: str
    verdict: str
    words: str


@dataclass(frozen=True)
class Verdicts:
    summary: str
    choices: tuple[Verdict, ...]
    notes: tuple[str, ...]


def verdicts(game: Game, seat: int, seed: int = 1) -> Verdicts:
    """Review a seat's choices in the last round of a record. With the seed of a match against the
    computer, no move that the expert's hint gave is called a mistake."""
    if game.rules.kind not in REVIEWED_KINDS:
        raise InputError(f"there is no review for {game.rules.name}")
    review = fair_review(game, seat=seat, seed=seed, timeout=_TIME)
    history, _ = history_of(game)

    def verdict_of(choice: Judged) -> str:
        if choice.verdict != "mistake" or game.rules.kind != "line":
            return choice.verdict
        view = view_for(history[: choice.move - 1], history[choice.move - 1][0], seed)
        return "disputed" if str(OPPONENTS["expert"](view)) == choice.played else "mistake"

    judged = {choice: verdict_of(choice) for choice in review.choices}
    notes = {
        _FAIR: bool(judged),
        _MARGIN: any(verdict != "best" for verdict in judged.values()),
        _DISPUTED: "disputed" in judged.values(),
        _SHALLOW: any(choice.shallow for choice in judged),
        f"Time ran out, so no move before move {review.first} is judged.": review.first > 1,
    }
    return Verdicts(
        _summary(judged) if judged or not review.reason else "No choice could be judged.",
        tuple(Verdict(c.move, c.played, v, _words(c, v)) for c, v in judged.items()),
        tuple(note for note, applies in notes.items() if applies),
    )


def _points(lost: float, margin: float) -> str:
    return f"{lost:.1f} points" + (f", give or take {margin:.1f}" if margin >= 0.05 else "")


def _words(choice: Judged, verdict: str) -> str:
    by = _points(choice.lost, choice.margin)
    return {
        "best": "Nothing was better.",
        "close": f"Too close to call: {choice.best} may be better, by {by}.",
        "disputed": f"The expert plays this too, though {choice.best} counts better by {by}.",
        "mistake": f"A mistake: {choice.best} was better by {by}.",
    }[verdict]


def _summary(judged: dict[Judged, str]) -> str:
    if not judged:
        return "There was no choice to make: every move was forced."
    count = plural(len(judged), "choice")
    if not (mistakes := [choice for choice, verdict in judged.items() if verdict == "mistake"]):
        return f"No clear mistake in {count}."
    cost = _points(sum(c.lost for c in mistakes), hypot(*(c.margin for c in mistakes)))
    return f"{plural(len(mistakes), 'mistake')} in {count}, which cost {cost}."
