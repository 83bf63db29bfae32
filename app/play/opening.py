"""Opening a session on a puzzle and the moves so far."""

from collections.abc import Iterable, Mapping
from typing import Any

from dominolab.app.calling import call
from dominolab.app.catalogue import get_kind
from dominolab.app.kind import Play
from dominolab.app.session import Session
from dominolab.errors import InputError, Refusal

_MAX_KEPT = 48  # games

# The latest session on each puzzle, with the moves as they were sent. It only saves replaying them.
_kept: dict[tuple[object, ...], tuple[tuple[str, ...], Session[Any], tuple[str, ...]]] = {}


def open_session(
    kind: str, puzzle: str | None, options: Mapping[str, object], moves: Iterable[str] = ()
) -> tuple[Session[Any], tuple[str, ...]]:
    """Return a session after these moves, with any notes on how the puzzle was read."""
    moves = tuple(moves)
    key = kind, puzzle, repr(sorted(options.items()))
    is_resumed = bool(moves and ("seed" in options or (puzzle and not options)))
    if is_resumed and key in _kept:
        made, session, notes = _kept.pop(key)
        while moves[: len(made)] != made:
            made = made[:-1]
            session.undo()
    else:
        verb = get_kind(kind).verbs.get("play")
        usual = verb.on_page if isinstance(verb, Play) else {}
        (opened,) = call(kind, "play", puzzle, {**usual, **options})
        assert isinstance(opened.value, Session)
        made, session = (), opened.value
        notes = tuple(note for note in opened.notes if note not in session.needless_notes)
    for move in moves[len(made) :]:
        try:
            session.play(move)
        except Refusal as fault:
            raise InputError(fault.reason, seat=fault.seat) from None
    if is_resumed and (options or session.text == puzzle):  # a game's name alone deals afresh
        _kept[key] = moves, session.fork(), notes
        if len(_kept) > _MAX_KEPT:
            del _kept[next(iter(_kept))]
    return session, notes
