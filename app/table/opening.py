"""Opening a session, on a puzzle and the moves so far or on a kind's example."""

import re
import shlex
from collections.abc import Iterable, Mapping
from typing import Any

from dominolab.app.calling import call
from dominolab.app.catalogue import get_kind
from dominolab.app.session import Session
from dominolab.app.table.advice import next_step
from dominolab.errors import DominoError, InputError

_OPENING = 4  # the steps in an example of a game that has no solution


def open_session(
    kind: str, puzzle: str | None, options: Mapping[str, object], moves: Iterable[str] = ()
) -> tuple[Session[Any], tuple[str, ...]]:
    """Return a session after these moves, with any notes on how the puzzle was read."""
    (opened,) = call(kind, "play", puzzle, options)
    session = opened.value
    assert isinstance(session, Session)
    for move in moves:
        try:
            session.play(move)
        except DominoError as fault:
            cause = fault.cause if isinstance(fault, InputError) else str(fault)
            raise InputError(re.sub(r"^move \d+: ", "", cause)) from None
    return session, opened.notes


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
