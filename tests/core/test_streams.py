"""Reading an open file gives what reading its whole text gives, wherever the blocks end."""

import io
import json
from itertools import islice
from random import Random

import pytest

from dominolab import InputError, engine
from dominolab.puzzles import Chain, Dominosa, Pips, Solo1, Squared
from dominolab.puzzles.base import MAX_BAD

RECORD = json.dumps({"puzzle": "1-2 2-3"})
SAVED = "SAVEFILE:1:x\nCPARAMS :1:2\nDESC    :12:011202102120\n"
GAME = "game: draw\ndeal: 1\n"
DEALS = [str(Solo1.deal(number, top=4)) for number in range(3)]


class Pipe(io.RawIOBase):
    def __init__(self, blocks):
        self.blocks, self.taken = iter(blocks), 0

    def read(self, size):
        self.taken += 1
        return next(self.blocks, b"")


def trickle(data, rng):
    while data:
        size = rng.choice([1, 2, 3, 10, 100])
        yield data[:size]
        data = data[size:]


def outline(entries):
    return [str(e) if isinstance(e, InputError) else (e.puzzle, e.place) for e in entries]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("kind", "text"),
    [
        (Solo1, "Δείγμα\n" + "\n\n".join(DEALS).replace("-", "–")),
        (Chain, f"# a comment\n\n{RECORD}\n{{oops\n{RECORD} {RECORD}\n"),
        (Chain, f"[\n{RECORD},\n{RECORD}\n]\n{RECORD}"),
        (Chain, json.dumps({"puzzle": "1-2", "a": {"b": [{}]}}, indent=0) + f"\n{RECORD}\n"),
        (Dominosa, "011\n001\n\n2:011202102120\n"),
    ],
    ids=range(5),
)
def test_blocks_may_end_anywhere(kind, text, end, encoding):
    whole, data = outline(kind.read(text)), text.replace("\n", end).encode(encoding)
    assert len(whole) > 1
    for seed in range(5):
        assert outline(kind.read(Pipe(trickle(data, Random(seed))))) == whole


def test_a_file_opened_as_text_is_read_too():
    assert Solo1.parse(io.StringIO(DEALS[0])) == Solo1.deal(0, top=4)


def test_a_line_of_json_is_answered_before_the_next_arrives():
    pipe = Pipe(iter(lambda: f"{RECORD}\n".encode(), None))
    assert [pipe.taken for _ in islice(Chain.read(pipe), 3)] == [1, 2, 3]


@pytest.mark.parametrize(
    ("kind", "text"),
    [
        (Solo1, DEALS[0]),
        (Chain, "1-2 2-3"),
        (Dominosa, "011/001"),
        (Dominosa, SAVED),
        (Squared, "lucas"),
        (Pips, "aa; a=3; 1-2"),
        (engine.Game, GAME),
    ],
    ids=range(7),
)
def test_an_endless_batch_is_read_only_as_far_as_needed(kind, text):
    pipe = Pipe(iter(lambda: f"{text}\n\n".encode(), None))
    assert [entry.puzzle for entry in islice(kind.read(pipe), 20)] == [kind.parse(text)] * 20
    assert pipe.taken < 25


@pytest.mark.parametrize(
    ("kind", "good", "bad", "message"),
    [
        (Solo1, DEALS[0], f"tpo 4\nTop 4\n{DEALS[1]}", "line 6: did you mean 'top: 4'?"),
        (Chain, "1-2 2-2", "Start 3\n3-4", "line 3: did you mean 'start: 3'?"),
        (Squared, "lucas", "off rim 0\nperplexus", "line 3: did you mean 'off-rim: 0'?"),
        (Dominosa, SAVED, SAVED.replace("0112", ""), "line 6: the grid has 8 cells"),
        (Pips, "aa; a=3; 1-2", "aa; a=?3; 1-2", "line 3, column 4: the rule for a"),
        (engine.Game, GAME, "game: draw\n1-2\ndeal: 1", "line 6: expected a label"),
        (engine.Game, GAME, f"{GAME}moves: 6-6\nAnn: 6-1", "line 5: a move is by 'Ann'"),
        (engine.Game, GAME, f"{GAME}moves: 6-6\npas", "line 8, column 1: expected a label"),
        (Chain, RECORD, '{"puzzle": "1-2",', "line 3: this is not valid JSON"),
        (Chain, RECORD, '{"puzzle": ', "line 3: this is not valid JSON"),
        (Chain, RECORD, '{"puzzle": "1-2"', "line 3, column 17: this is not valid JSON"),
        (Chain, RECORD, '{"a": ' + "[" * 50 + "]" * 50 + "}", "line 3: JSON nests at most 50"),
    ],
    ids=lambda value: str(value)[-20:],
)
def test_one_bad_instance_does_not_end_a_batch(kind, good, bad, message):
    first, error, last = kind.read(f"{good}\n\n{bad}\n\n{good}\n")
    assert first.puzzle == last.puzzle == kind.parse(good)
    assert str(error).startswith(message)


def test_endless_bad_input_is_given_up():
    errors = list(Chain.read(Pipe(iter(lambda: b"{}\n", None))))
    assert len(errors) == MAX_BAD + 1
    assert "the rest is not read" in str(errors[-1])


@pytest.mark.parametrize("block", [b"\0", b"x", b"\n" + b" " * 30_000], ids=range(3))
def test_endless_input_without_an_instance_is_refused(block):
    block *= 2**16 // len(block)
    (error,) = Dominosa.read(Pipe(iter(lambda: block, None)))
    assert ("UTF-8" if 0 in block else "limit of") in str(error)
