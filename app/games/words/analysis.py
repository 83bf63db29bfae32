"""The results of analysis: best play, reviews, advice, endgames and simulations."""

from dominolab.app.games.words.positions import by_seat, captioned_position, position_text
from dominolab.app.views import figure_of, text_of
from dominolab.drawing.shapes import Figure
from dominolab.drawing.terminal.pieces import wrap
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

_SHALLOW = "A shallower search: the deals were played out, not solved. More time may solve them."


@text_of.register
def solution_text(solution: Solution) -> str:
    if solution.value is None:
        return f"Unknown: {solution.reason}.\nThe best move so far is {solution.best}."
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
    if not review.choices:
        cause = f"Unknown: {review.reason}" if review.reason else None
        return f"{cause or f'Seat {review.seat} had no choice to make'}."
    lines = [f"Seat {review.seat}'s choices, by what it could know then:"]
    width = max(len(each.played) for each in review.choices)
    for each in review.choices:
        loss = f"{each.lost:.1f} ± {each.margin:.1f} points"
        verdicts = {
            "best": "the best move",
            "close": f"too close to call: {each.best} looks better by {loss}",
            "mistake": f"a mistake: {each.best} was better by {loss}",
        }
        mark = " (the expert could play it too)" if each.disputed else ""
        mark += " *" if each.shallow else ""
        lines.append(f"{each.move:>3}. {each.played:<{width}}  {verdicts[each.verdict]}{mark}")
    lines.append(
        f"Given away: {review.lost:.1f} ± {review.margin:.1f} points "
        f"(95 %, from {review.samples:,} samples a move)."
    )
    if any(each.shallow for each in review.choices):
        lines.append(f"* {_SHALLOW}")
    if review.first > 1:
        lines.append(f"Time ran out before move {review.first}.")
    return "\n".join(lines)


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
        return f"Unknown: {advice.reason}."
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


@figure_of.register
def solution_figure(solution: Solution) -> Figure:
    value = "" if solution.value is None else f", for {solution.value:+} to seat {solution.seat}"
    move = "best move" if value else "best move so far"
    best = f"Seat {solution.player}'s {move} is {solution.best}{value}."
    return captioned_position(solution.position, best if solution.best else "")


@figure_of.register
def endgame_figure(endgame: Endgame) -> Figure:
    position = position_of(Game.parse(endgame.puzzle))
    return captioned_position(position, f"Seat {endgame.player} to play and win.")
