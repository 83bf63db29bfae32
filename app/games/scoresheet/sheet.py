"""What the players see of a match: the seats, the score sheet and the moves, under their names."""

from dataclasses import dataclass

from dominolab.app.games.commentary import outcome
from dominolab.app.games.match import Match
from dominolab.app.games.words.records import move_words
from dominolab.engine import Step


@dataclass(frozen=True)
class Seat:
    """A player. `holds` is the size of the hand, if that is counted, and `tiles` its known part."""

    name: str
    total: int
    holds: int | None
    tiles: tuple[str, ...]
    is_to_play: bool
    has_won: bool


@dataclass(frozen=True)
class SheetLine:
    """A move in words, with its points and what the ends count after it, where that scores."""

    round: int
    player: str
    move: str
    points: int
    count: int | None


@dataclass(frozen=True)
class ScoreSheet:
    """`rounds` has each round's scores, after any that the record `carried` into it. `outcome`
    says how the round or the match ended, if it has."""

    game: str
    rules: tuple[str, ...]
    goal: str
    round: int
    seats: tuple[Seat, ...]
    carried: tuple[int, ...] | None
    rounds: tuple[tuple[int, ...], ...]
    lines: tuple[SheetLine, ...]
    outcome: str | None


def sheet_of(match: Match) -> ScoreSheet:
    rules, now = match.game.rules, match.position
    has_turns = now and not now.result and rules.kind != "speed"
    seats = tuple(
        Seat(
            name,
            match.totals[seat],
            len(now.hands[seat]) if now and now.counted and rules.hand else None,
            tuple(str(tile) for tile in now.hands[seat] if tile) if now else (),
            bool(now and has_turns and now.player == seat),
            seat in match.winners,
        )
        for seat, name in enumerate(match.names.given)
    )
    return ScoreSheet(
        game=rules.name,
        rules=tuple(rules.describe(match.names)),
        goal=" ".join(filter(None, map(rules.say, ("target", "rounds")))),
        round=len(match.game.rounds),
        seats=seats,
        carried=match.game.totals,
        rounds=match.report.rounds,
        lines=tuple(line_of(match, step) for step in match.report.steps),
        outcome=" ".join(outcome(match)) or None,
    )


def line_of(match: Match, step: Step) -> SheetLine:
    move = step.move if step.made is None else move_words(step.made, match.names)
    return SheetLine(step.round, match.names.of(step.seat), move, step.points, step.count)
