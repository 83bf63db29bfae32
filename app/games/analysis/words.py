"""The results of analysis: best play, reviews, advice, endgames and simulations."""

from dominolab.app.games.reviews import worded_review
from dominolab.app.games.words.positions import by_seat, position_text
from dominolab.app.views import text_of
from dominolab.drawing.terminal.pieces import draw_status, wrap
from dominolab.engine import (
    Advice,
    Endgame,
    FairReview,
    Game,
    Review,
    Solution,
    Statistics,
    position_of,
)
from dominolab.errors import plural
from dominolab.search import Status

_SHALLOW = "A shallower search: the deals were played out, not solved. More time may solve them."


@text_of.register
def solution_text(solution: Solution) -> str:
    if solution.value is None:
        unknown = draw_status(Status.UNKNOWN, solution.reason)
        return f"{unknown}\nThe best move so far is {solution.best}."
    if solution.player is None:
        return f"The round is over, with {solution.value:+} for seat {solution.seat}."
    whose = f"for seat {solution.seat}" + (
        "'s side" if solution.sides == 2 else ", if all play against it"
    )
    sign = -1 if solution.moves[solution.line[0]] == max(solution.moves.values()) else 1
    width = max(map(len, solution.moves))
    ranked = sorted(solution.moves.items(), key=lambda item: sign * item[1])
    return "\n".join(
        [
            f"With best play: {solution.value:+} {whose}.",
            f"Seat {solution.player} may play:",
            *(f"  {move:<{width}} {value:>+4}" for move, value in ranked),
            "Best play:",
            wrap(f"{move}, " for move in solution.line).removesuffix(","),
        ]
    )


@text_of.register
def review_text(review: Review) -> str:
    lines = [
        f"{each.move:>3}. seat {each.seat} gave away {plural(each.lost, 'point')} "
        f"with {each.played}; best was {each.best}"
        for each in review.mistakes
    ] or [f"No move{' that was reviewed' if review.reason else ''} gave points away."]
    lines.append(f"Given away: {by_seat(review.lost)}")
    if review.first > 1:
        lines.append(f"Time ran out before move {review.first}.")
    return "\n".join(lines)


@text_of.register
def fair_review_text(review: FairReview) -> str:
    heading = f"Seat {review.seat}'s choices, by what it could know then:"
    return f"{heading}\n{worded_review(review)}"


def _ranking(advice: Advice) -> list[str]:
    lines = (
        [f"Seat {advice.seat} has only one legal move: {advice.forced}."] if advice.forced else []
    )
    ranked = [each for each in advice.moves if each.expected is not None]
    if not ranked:
        return lines
    basis = "exact" if advice.exact else f"from {plural(advice.samples, 'sample')}"
    lines.append(f"Seat {advice.seat}'s moves, with the expected points ({basis}):")
    width = max(len(each.move) for each in ranked)
    for each in ranked:
        interval = "  ({:+.1f} to {:+.1f})".format(*each.interval) if each.interval else ""
        lines.append(f"  {each.move:<{width}} {each.expected:>+6.1f}{interval}")
    if advice.shallow:
        lines.append(_SHALLOW)
    if advice.cut_short:
        lines.append(f"Time ran out after {advice.samples:,} of {advice.asked:,} samples.")
    return lines


@text_of.register
def advice_text(advice: Advice) -> str:
    if advice.reason and not advice.moves:
        return draw_status(Status.UNKNOWN, advice.reason)
    lines = _ranking(advice) or [f"Seat {advice.seat} has no choice to make now."]
    seats = [s for s in range(len(next(iter(advice.chances.values()), ()))) if s != advice.seat]
    if seats:
        lines += [
            f"Where the unseen tiles are{', from a sample' if advice.estimated else ''}:",
            " " * 7 + "".join(f"  seat {s:<2}" for s in seats).rstrip(),
        ]
    for tile, chances in advice.chances.items():
        lines.append(
            f"  {tile!s:<5}" + "".join(f"{float(chances[s]):>8.0%} " for s in seats).rstrip()
        )
    return "\n".join(lines)


@text_of.register
def endgame_text(endgame: Endgame) -> str:
    """Print the record under a picture of it, in comments, and keep the answer back."""
    table = position_text(position_of(Game.parse(endgame.puzzle))).splitlines()
    heading = f"Seat {endgame.player} to play and win."
    return "\n".join([*(f"# {line}" for line in (heading, *table)), endgame.puzzle])


@text_of.register
def statistics_text(stats: Statistics) -> str:
    names = stats.strategies or tuple(map(str, range(len(stats.wins))))
    heading = "strategy" if stats.strategies else "seat"
    width = max(map(len, (heading, *names)))
    deals = f", on {plural(stats.deals, 'paired deal')}" if stats.strategies else ""
    lines = [
        f"{plural(stats.games, 'game')} of {plural(stats.rounds, 'round')} in all{deals}; "
        f"{stats.blocked:,} blocked, {stats.ties:,} won by nobody.",
        f"{heading:>{width}}     wins     rate    95 % interval  mean score",
    ]
    for seat, (low, high) in enumerate(stats.intervals):
        rate = f"{stats.rates[seat]:>8.1%}  {low:>6.1%} to {high:<6.1%}"
        lines.append(
            f"{names[seat]:>{width}} {stats.wins[seat]:>8,} {rate} {stats.means[seat]:>10.2f}"
        )
    return "\n".join(lines)
