"""Going through a record, a move at a time, up to its first fault."""

from dataclasses import dataclass, replace

from dominolab.app.games.match import Match
from dominolab.app.games.scoresheet.sheet import line_of
from dominolab.engine.records.named_moves import without_seat


@dataclass(frozen=True)
class Moment:
    """A point in a record: in a `round`, from 1, after this many `moves`. At its `is_shown`
    moment, the tiles left over have been counted."""

    round: int
    moves: int
    words: str
    points: int = 0
    is_shown: bool = False
    is_fault: bool = False


def moments(match: Match) -> list[Moment]:
    """List the start of each round, its moves and its count, and last the first fault, if any."""
    report, found = match.report, list[Moment]()
    for number, each in enumerate(match.game.rounds[: max(1, len(report.rounds))], 1):
        found.append(Moment(number, 0, f"Round {number} starts"))
        lines = [line_of(match, step) for step in report.steps if step.round == number]
        found += [
            Moment(number, at, f"{line.player}: {line.move}", line.points)
            for at, line in enumerate(lines, 1)
        ]
        shown = Moment(number, len(lines), "The hands are shown", is_shown=True)
        is_reached = each.leftover and len(lines) == len(each.moves)
        if is_reached and (number != report.round or match_at(match, shown).report.valid):
            found.append(shown)
    if not report.valid:
        words = f"Round {report.round}"
        if report.round and report.move:
            seat, typed = without_seat(match.game.rounds[report.round - 1].moves[report.move - 1])
            player = "" if seat is None else f"{match.names.of(seat)}: "
            words += f", move {report.move} ({player}{match.names.told(typed[:80])})"
        words += f": {report.reason}"
        found.append(replace(found[-1], words=words, points=0, is_fault=True))
    return found


def match_at(match: Match, moment: Moment) -> Match:
    """Return the match as it stood at a moment. Its moves are spelled as the whole record has
    settled them, so that none is ambiguous."""
    *earlier, last = match.game.rounds[: moment.round]
    moves = [step.move for step in match.report.steps if step.round == moment.round]
    leftover = last.leftover if moment.is_shown else None
    last = replace(last, moves=tuple(moves[: moment.moves]), scores=None, leftover=leftover)
    known = [tile for hand in last.hands or () for tile in hand or () if tile]
    if not last.moves and len(known) <= 1 < match.game.rules.hand:
        last = replace(last, hands=None)  # only the lead was written there, by `Match.play`
    return Match(replace(match.game, rounds=(*earlier, last), scores=None), match.names)
