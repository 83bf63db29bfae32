"""Opening a session, on a puzzle and the moves so far or on a kind's example."""

import shlex
from collections.abc import Iterable, Mapping
from typing import Any

from dominolab.app.calling import call
from dominolab.app.catalogue import get_kind
from dominolab.app.play.help import next_step
from dominolab.app.session import Session
from dominolab.errors import InputError, Refusal

_OPENING = 4  # the steps in an example of a game that has no solution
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
        (opened,) = call(kind, "play", puzzle, options)
        assert isinstance(opened.value, Session)
        made, session, notes = (), opened.value, opened.notes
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


def example(kind: str) -> Session[Any]:
    """Return the example of a kind's `play` verb, solved, or begun if it has no solution."""
    words = shlex.split(get_kind(kind).verbs["play"].example)
    name = None if words[0].startswith("--") else words.pop(0)
    options = {
        flag.removeprefix("--"): int(value) if value.isdecimal() else value
        for flag, value in zip(words[::2], words[1::2], strict=True)
    }
    session, _ = open_session(kind, name, options)
    while (session.can_judge or len(session.moves) < _OPENING) and (
        moves := next_step(session).moves
    ):
        for move in moves:
            session.play(move)
    return session
