"""Replaying a record: was it legal, whose turn is it, and what is the score?"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from dominolab.arguments import check_type
from dominolab.engine.arguments import as_tuple
from dominolab.engine.catalogue import get_rules
from dominolab.engine.line.leftover import with_leftover
from dominolab.engine.line.moves import Lay
from dominolab.engine.line.referee import LinePosition
from dominolab.engine.line.scoring import play_points
from dominolab.engine.position import Move, Position
from dominolab.engine.records.game import Game, Round
from dominolab.engine.records.readings import Turn, follow
from dominolab.engine.rules import Rules
from dominolab.errors import IllegalSolution, InputError
from dominolab.puzzles.base import Pictured
from dominolab.tiles import Tile


@dataclass(frozen=True)
class Step:
    """A move, what it scored at once, and what the ends count after it, where that scores."""

    round: int
    seat: int
    move: str
    points: int
    count: int | None


@dataclass(frozen=True)
class Report(Pictured):
    """The verdict on a record.

    `scores` are the round's, or a match's totals, and `rounds` has each round's. If it is not
    `valid`, `reason` is the first fault, and `round` and `move` say where, from 1. Otherwise it
    says how the round ended, if it has. `scored` is false if a round ended with points that the
    record does not show enough to count. `position` is the last legal one. If the record came
    in a solver's answer, that answer's keys are listed as `checked` or `unchecked`.
    """

    valid: bool
    over: bool
    scores: tuple[int, ...]
    winners: tuple[int, ...] = ()
    scored: bool = True
    player: int | None = None
    count: int | None = None
    blocked: bool = False
    round: int | None = None
    move: int | None = None
    reason: str | None = None
    rounds: tuple[tuple[int, ...], ...] = ()
    steps: tuple[Step, ...] = ()
    position: Position | None = field(default=None, metadata={"json": False})
    _history: tuple[tuple[Position, Move], ...] = field(default=(), metadata={"json": False})
    checked: tuple[str, ...] = ()
    unchecked: tuple[str, ...] = ()


@dataclass(frozen=True)
class Moves(Pictured):
    """The seat to move, its legal moves, and the `points` that each would score at once."""

    player: int | None
    moves: tuple[str, ...]
    points: tuple[int, ...]
    position: Position = field(metadata={"json": False}, repr=False)


def verify(game: Game, *, strict: bool = True) -> Report:
    """Replay a round, a match or a snapshot. InputError means that a move could not be read;
    if not `strict`, that is reported like any other fault.

    >>> verify(Game.parse("game: all-fives \\n moves: 6-6, 6-3 on 6, 6-2 on 6")).scores
    (5, 15)
    """
    check_type("game", game, Game)
    rules, steps, rounds = game.rules, list[Step](), list[tuple[int, ...]]()
    position: Position | None = None
    before = game.totals or (0,) * rules.players
    scored, history = True, list[tuple[Position, Move]]()
    in_match, first = game.is_match or game.totals is not None, game.rounds[0].first or 0

    def report() -> Report:
        totals, result = add_up([before, *rounds]), position and position.result
        over, winners = bool(result), result.winners if result else ()
        if game.is_match:
            over = over and (
                match_is_over(rules, totals, len(rounds)) or not (rules.target or rules.rounds)
            )
            winners = match_winners(rules, totals) if over and scored else ()
        return Report(
            valid=True,
            over=over,
            scores=totals if game.is_match or not rounds else rounds[0],
            winners=winners,
            scored=scored,
            player=position.player if position and not result else None,
            count=position.table.total if isinstance(position, LinePosition) else None,
            blocked=bool(result and result.blocked),
            reason=result.reason if result else None,
            rounds=tuple(rounds),
            steps=tuple(steps),
            position=position,
            _history=tuple(history),
        )

    for number, each in enumerate(game.rounds, 1):
        at = None
        try:
            totals, seat = add_up([before, *rounds]), (first + number - 1) % rules.players
            if position:
                _check_next_round(position, each, seat, match_is_over(rules, totals, len(rounds)))
            position = each.start(rules, seat, totals if in_match else None)
            rounds.append(position.scores)
            turns = list[Turn]()
            try:
                for turn in follow(position, each.moves):
                    turns.append(turn)
                    position, rounds[-1] = turn.after, turn.after.scores
            finally:
                at, history = len(turns) + 1, [(turn.before, turn.move) for turn in turns]
                steps += [_step(turn, number, position) for turn in turns]
            at = None
            if each.leftover is not None:
                position = with_leftover(position, each.leftover)
                rounds[-1] = position.scores
            counted = not position.result or position.result.scored
            scored = scored and counted
            _check_claim(each.scores, position.scores, counted)
            if number == len(game.rounds):
                _check_claim(game.scores, add_up([before, *rounds]), scored)
        except IllegalSolution as fault:
            return replace(report(), valid=False, round=number, move=at, reason=str(fault))
        except InputError as error:
            if not strict:
                return replace(report(), valid=False, round=number, move=at, reason=error.cause)
            where = [f"round {number}"] if game.is_match else []
            if at:
                where.append(f"move {at}")
            cause = f"{', '.join(where)}: {error.cause}" if where else error.cause
            raise InputError(cause) from None
    return report()


def score(
    game: str,
    moves: Sequence[str],
    *,
    changes: Mapping[str, object] | None = None,
    players: int | None = None,
    top: int | None = None,
) -> Report:
    """Check and score the plays of one round, without the hands. If `top` is not given, the set is
    the game's smallest that has the tiles played.

    >>> score("all-fives", ["6-6", "6-3 on 6"]).scores
    (0, 15)
    """
    rules = get_rules(game, changes, players=players, top=top)
    texts = [moves] if isinstance(moves, str) else map(str, as_tuple("the moves", moves))
    record = Game(rules, (Round(),)).to_record()
    record["top"] = top or record.get("top")
    record["moves"] = (" " if rules.kind == "line" else "\n").join(texts)
    return verify(Game._from_record(record))


def position_of(game: Game) -> Position:
    """Return the position at the end of a record, or raise IllegalSolution at its first fault."""
    return history_of(game)[1]


def history_of(game: Game) -> tuple[list[tuple[Position, Move]], Position]:
    """Return each move of the last round with the position before it, and the last position."""
    report = verify(game)
    if not report.valid or not report.position:
        where = f"move {report.move}: " if report.move else ""
        raise IllegalSolution(f"{where}{report.reason}")
    return list(report._history), report.position


def as_position(value: Position | Game) -> Position:
    """Return a position as it is, or the position at the end of a record."""
    if isinstance(value, Position):
        return value
    return position_of(value)


def moves(position: Position | Game) -> Moves:
    """List the legal moves with their points, including those for ending the round."""
    position = as_position(position)
    legal = position.legal_moves()
    seats = [position._seat_of(move) for move in legal]
    points = (
        position.play(m).scores[s] - position.scores[s] for m, s in zip(legal, seats, strict=True)
    )
    player = None if position.result else position.player
    return Moves(player, tuple(map(str, legal)), tuple(points), position)


def add_up(rounds: Sequence[Sequence[int]]) -> tuple[int, ...]:
    return tuple(map(sum, zip(*rounds, strict=True)))


def match_is_over(rules: Rules, totals: Sequence[int], rounds: int) -> bool:
    return 0 < rules.rounds <= rounds or 0 < rules.target <= max(totals)


def match_winners(rules: Rules, totals: Sequence[int]) -> tuple[int, ...]:
    """Return the seats that win a match with these totals. A tie is a shared win."""
    best = min(totals) if rules.prize == "penalty" else max(totals)
    return tuple(seat for seat, total in enumerate(totals) if total == best)


def _step(turn: Turn, round: int, last: Position) -> Step:
    """Return the report's line for a turn. `last` is the round's last position, which shows the
    end that the tile took if several were alike."""
    position, move, after, _ = turn
    seat = position._seat_of(move)
    if isinstance(position, LinePosition) and isinstance(after, LinePosition):
        if after.table == position.table:
            return Step(round, seat, str(move), 0, None)
        if isinstance(move, Lay) and isinstance(last, LinePosition):
            _, end, alike = last.table.links[len(position.table.links)]
            if end and (isinstance(move.on, Tile) or (not alike and position._has_rival(end))):
                move = move._replace(on=end.tile)
        # The play's own points, without those for ending the round.
        seat, rules = after.last, position.rules
        points = (
            position._scored(seat, play_points(after.table, rules)).scores[seat]
            - position.scores[seat]
        )
        count = after.table.total if rules.scoring == "fives" else None
        return Step(round, seat, str(move), points, count)
    return Step(round, seat, str(move), after.scores[seat] - position.scores[seat], None)


def _check_next_round(ended: Position, following: Round, seat: int, match_over: bool) -> None:
    if match_over and ended.result:
        raise IllegalSolution("the match was already over")
    if not ended.result and ended.counted:
        raise IllegalSolution("the round before is not finished")
    if ended.rules.lead == "any" and following.first not in (None, seat):
        raise IllegalSolution(f"the lead moves one seat on, to seat {seat}")


def _check_claim(claim: tuple[int, ...] | None, scores: tuple[int, ...], known: bool) -> None:
    if claim is not None and not known:
        raise InputError("the scores that are claimed can't be checked without the hands")
    if claim not in (None, scores):
        raise IllegalSolution(
            f"the scores are {list(scores)}, but the record claims {list(claim or ())}"
        )
