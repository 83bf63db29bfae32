"""The answers of the analysis commands, in the terminal."""

from dominolab.engine import Advice, Endgame, Game, Review, Solution, position_of
from dominolab.errors import plural
from dominolab.pictures.terminal.game import by_seat
from dominolab.pictures.terminal.pieces import wrap
from dominolab.pictures.terminal.tables import draw_position


def draw_solution(solution: Solution) -> str:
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


def draw_review(review: Review) -> str:
    lines = [
        f"{each.move:>3}. seat {each.seat} gave away {plural(each.lost, 'point')} "
        f"with {each.played}; best was {each.best}"
        for each in review.mistakes
    ] or [f"No move{' that was reviewed' * bool(review.reason)} gave points away."]
    lines.append(f"Given away: {by_seat(review.lost)}")
    return "\n".join(lines + [f"Time ran out before move {review.first}."] * (review.first > 1))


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
    if advice.cut_short:
        lines.append(f"Time ran out after {advice.samples:,} of {advice.asked:,} samples.")
    return lines


def draw_advice(advice: Advice) -> str:
    if advice.reason and not advice.moves:
        return f"Unknown: {advice.reason}."
    lines = _ranking(advice)
    seats = [s for s in range(len(next(iter(advice.chances.values()), ()))) if s != advice.seat]
    if seats:
        lines += [
            "Where the unseen tiles are:",
            " " * 7 + "".join(f"  seat {s:<2}" for s in seats).rstrip(),
        ]
    for tile, chances in advice.chances.items():
        lines.append(
            f"  {tile!s:<5}" + "".join(f"{float(chances[s]):>8.0%} " for s in seats).rstrip()
        )
    return "\n".join(lines)


def draw_endgame(endgame: Endgame) -> str:
    """Print the record under a picture of it, in comments, and keep the answer back."""
    table = draw_position(position_of(Game.parse(endgame.puzzle))).splitlines()
    heading = f"Seat {endgame.player} to play and win."
    return "\n".join([*(f"# {line}" for line in (heading, *table)), endgame.puzzle])


DRAWINGS = {
    Solution: draw_solution,
    Review: draw_review,
    Advice: draw_advice,
    Endgame: draw_endgame,
}
