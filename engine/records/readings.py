"""Following a round's moves when some of them could mean several things.

A *reading* is one meaning for each move so far. All readings are played side by side, and one is
dropped when a later move is illegal in it. The record is ambiguous only if those that last to its
end differ: in the score if the round is over, and otherwise in what can happen next.
"""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from typing import NamedTuple

from dominolab.engine.kinds.speed import SpeedPosition
from dominolab.engine.line.moves import names_a_tile
from dominolab.engine.line.referee import LinePosition
from dominolab.engine.names import Names
from dominolab.engine.position import Ambiguous, Event, Move, Position, event_of
from dominolab.engine.records.flanks import SIDE, Flanks
from dominolab.engine.records.named_moves import without_seat
from dominolab.errors import IllegalSolution, InputError

_MAX_READINGS = 500


class Meaning(NamedTuple):
    """A move as `legal_moves` lists it. `doubt` is set if its text had other meanings too."""

    before: Position
    move: Move
    after: Position
    doubt: Ambiguous | None
    flanks: Flanks | None = None  # if some move of the round names a side

    @property
    def event(self) -> Event:
        return event_of(self.after)


Reading = tuple[Meaning, ...]


def follow(position: Position, moves: Sequence[str]) -> Iterator[Meaning]:
    """Yield a turn for each move, up to one that is illegal in every reading, or can't be read,
    or leaves a choice that matters. Then raise that move's error."""
    readings: list[Reading] = [()]  # each from the last move that all agree on
    flanks = Flanks() if any(map(SIDE.search, moves)) else None
    for at, text in enumerate(moves):
        longer, faults = list[Reading](), list[IllegalSolution | InputError]()
        for reading in readings:
            try:
                last = reading[-1] if reading else None
                turns = _turns(*((last.after, last.flanks) if last else (position, flanks)), text)
                longer += [(*reading, turn) for turn in turns]
            except (IllegalSolution, InputError) as fault:
                faults.append(fault)
        if not longer:
            yield from readings[0]
            raise faults[0]
        readings = _distinct(longer, moves[at + 1 :]) if len(longer) > 1 else longer
        if len(readings) == 1:
            yield from readings[0]
            position, flanks, readings = readings[0][-1].after, readings[0][-1].flanks, [()]
        elif len(readings) > _MAX_READINGS:
            yield from _agreed(readings)
    if len(readings) > 1:
        outcomes: dict[Hashable, Reading] = {}
        for reading in readings:
            _keep(outcomes, _outcome(reading[-1].after), reading)
        yield from _agreed(list(outcomes.values()))


def _turns(before: Position, flanks: Flanks | None, text: str) -> list[Meaning]:
    """Return a turn for each meaning of a move. A seat in front of it must be the mover's."""
    seat, text = without_seat(text)
    if seat is not None and not before.is_over and not before._may_move(seat):
        raise _out_of_turn(before.names, seat, before.player)
    if seat is not None and isinstance(before, SpeedPosition) and "seat" not in text.lower():
        text = f"seat {seat} {text}"
    side = None
    if flanks:
        text, side, flanks = flanks.spell(text, before)
    meanings: Mapping[Move, Position]
    try:
        meanings, doubt = dict([before._make(text)]), None
    except Ambiguous as error:
        meanings, doubt = error.meanings, error
    turns = [
        Meaning(before, move, after, doubt, flanks and flanks.after(text, side, before, after))
        for move, after in meanings.items()
    ]
    if seat is not None and seat != turns[0].event.seat:
        raise _out_of_turn(before.names, seat, turns[0].event.seat)
    return turns


def _out_of_turn(names: Names, seat: int, mover: int) -> IllegalSolution:
    cause = f"{names.of(seat)} moved, but it is {names.own(mover, 'turn')}"
    return IllegalSolution(cause, seat=seat)


def _distinct(readings: list[Reading], later: Sequence[str]) -> list[Reading]:
    """Keep the first of the readings that no later move can tell apart."""
    top = readings[0][-1].after.rules.top
    named = any(names_a_tile(without_seat(text)[1], top) for text in later)
    kept: dict[Hashable, Reading] = {}
    for reading in readings:
        now = reading[-1].after
        table = now.table if named and isinstance(now, LinePosition) else None
        _keep(kept, (now._key(), now.result, table, reading[-1].flanks), reading)
    return list(kept.values())


def _keep(kept: dict[Hashable, Reading], key: Hashable, reading: Reading) -> None:
    """Keep the first reading under each key. It then stands for the later ones too, so each of its
    passes and draws shows only what it shows in all of them."""
    turns = list(kept.setdefault(key, reading))
    for at, (turn, other) in enumerate(zip(turns, reading, strict=True)):
        if not turn.event.lacked <= other.event.lacked:
            event = turn.event._replace(lacked=turn.event.lacked & other.event.lacked)
            turns[at] = turn._replace(after=turn.after._with(event=event))
    kept[key] = tuple(turns)


def _outcome(position: Position) -> Hashable:
    return (position.scores, position.result) if position.result else position._key()


def _agreed(readings: list[Reading]) -> Iterator[Meaning]:
    """Yield the turns that all the readings share, and raise the doubt at which they part."""
    for first, *others in zip(*readings, strict=True):
        if first.doubt and any(other is not first for other in others):
            raise first.doubt
        yield first
