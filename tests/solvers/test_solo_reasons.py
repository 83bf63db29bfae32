"""Why a Solo game is lost, which move lost it, and what to take back."""

import random
from collections import Counter

import pytest

from dominolab.errors import IllegalSolution, InputError
from dominolab.puzzles import Solo1, Solo2
from dominolab.puzzles.lines.moves import Move
from dominolab.solvers import solo1, solo2
from dominolab.solvers.patiences.losses import reasons
from dominolab.tiles import Tile, spell

SMALL = [
    (solo1, Solo1, {"top": 4, "rows": 2}),
    (solo1, Solo1, {"top": 4}),
    (solo2, Solo2, {"top": 4}),
    (solo2, Solo2, {"top": 4, "hand": 3, "refill": True}),
]
OTHERS = [
    (solo1, Solo1, {}),
    (solo1, Solo1, {"top": 1}),
    (solo1, Solo1, {"top": 2, "rows": 1}),
    (solo2, Solo2, {}),
    (solo2, Solo2, {"top": 1}),
    (solo2, Solo2, {"top": 2, "hand": 2}),
]


def wander(puzzle):
    """Yield the moves so far and the position, along one random game."""
    choose, moves = random.Random(puzzle.number).choice, []
    yield [], puzzle
    while legal := puzzle.legal_moves():
        moves = [*moves, choose(legal)]
        puzzle = puzzle.play(moves[-1])
        yield moves, puzzle


def wins(game, puzzle):
    return game.solve(puzzle).status == "solved"


def test_no_argument_holds_in_a_position_that_can_be_won():
    used = Counter()
    for game, kind, rules in SMALL + OTHERS:
        for number in range(150):
            start = kind.deal(number, **rules)
            best = game.solve(start).moves if number % 3 == 0 else ()
            positions = [start.after(best[:at]) for at in range(len(best))]
            for position in positions + [position for _, position in wander(start)][:-1]:
                answer = game.solve(position)
                for name, text in reasons.attempts(position, len(answer.moves), study=True):
                    assert not text or answer.status == "impossible", (str(position), text)
                    used[name] += bool(text)
    assert len(+used) == 6 and min((+used).values()) > 20


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("0-1 2-2 0-2 1-2 / 0-0 1-1", "2-2 lies under every other 2 left, in row 1"),
        ("0-2 1-2 2-2 0-1 / 0-0 1-1", "2-2 lies on top of every other 2 left, in row 1"),
        ("2-2 / 0-0\nline: 0-1 1-1 1-2 2-0", "2-2 can never be laid"),
    ],
)
def test_a_hint_words_the_reason(text, reason):
    assert solo1.hint(Solo1.parse(text)).reason.startswith(reason)


def test_a_blind_hand_gets_a_reason_and_a_mistake():
    odd = solo2.hint(Solo2.parse("line: 3-6 hand: 6-1 1-2 2-4 0-5 2-2"))
    assert "0, 3, 4 and 5 would each occur an odd number" in odd.reason
    late = solo2.hint(Solo2.parse("line: 3-4 hand: 4-1 1-1 1-2 2-2 2-0 top: 4"), "1-4, 1-2")
    assert (late.mistake.number, late.mistake.better) == (2, (Move(Tile(1, 1), 1),))


@pytest.mark.parametrize(("game", "kind", "rules"), SMALL)
def test_the_mistake_and_the_tiles_to_take_back(game, kind, rules):
    starts = [kind.deal(number, **rules) for number in range(400)]
    spoilt = 0
    for start in [start for start in starts if wins(game, start)][:8]:
        history = list(wander(start))
        moves, end = history[-1]
        if not end.tiles:
            continue
        spoilt += 1
        lost_at = next(len(made) for made, position in history if not wins(game, position))
        assert game.hint(start, moves).mistake.number == lost_at
        back = game.hint(kind.parse(f"{start}\nline: {spell(end.line)}")).take_back
        line = [turned.tile for turned in end.line]
        assert back.count == len(line) - longest_winnable_part(game, start, line)
        assert [
            *back.left,
            *line[len(back.left) : len(line) - len(back.right)],
            *back.right[::-1],
        ] == line
        assert len(back.left) + len(back.right) == back.count
    assert spoilt


def longest_winnable_part(game, position, line):
    """Try every play whose line stays a part of `line`."""
    laid = [turned.tile for turned in position.line]
    parts = [line[at : at + len(laid)] for at in range(len(line))]
    if not (laid in parts or laid[::-1] in parts or is_cut_elsewhere(position, parts)):
        return -1
    if not wins(game, position):
        return -1
    later = [position.play(move) for move in position.legal_moves() if move.tile in line]
    return max([len(laid), *(longest_winnable_part(game, each, line) for each in later)])


def is_cut_elsewhere(position, parts):
    """Tell whether the position has the tiles and ends of one of the parts, in another order."""
    laid = {turned.tile for turned in position.line}
    for part in parts:
        if set(part) == laid and len(part) > 2:
            first = next(n for n in part[0] if part[0].other(n) in part[1])
            last = first
            for tile in part:
                last = tile.other(last)
            return sorted([first, last]) == sorted(position.ends)
    return False


@pytest.mark.parametrize("refill", [False, True])
def test_solo2_reads_ends_in_place_of_the_line(refill):
    start = Solo2.deal(2745, refill=refill)
    moves = solo2.solve(start).moves
    for laid in range(1, len(moves) + 1):
        now = start.after(moves[:laid])
        text = "ends: {} {}\n".format(*now.ends) + f"hand: {spell(now.hand)}\n"
        read = Solo2.parse(f"{text}stock: {spell(now.tiles[len(now.hand) :])}", refill=refill)
        assert (read.tiles, read.ends, read.hand) == (now.tiles, now.ends, now.hand)
        assert Solo2.parse(str(read)) == read


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("ends: 3 6\nhand: 6-1 1-2 2-3 3-3 2-2", "does not say which tiles are laid"),
        (f"{Solo2.deal(1)}\nends: 3 6", "does not say which tiles of the deal"),
        ("line: 3-6\nends: 3 5\nhand: 6-1 1-2 2-3 3-3 2-2", "not the ends of 'line:'"),
        ("ends: 3 6\nhand: 0-1\nstock:", "make no line with ends 3 and 6"),
    ],
)
def test_solo2_refuses_ends_that_leave_the_position_open(text, cause):
    with pytest.raises(InputError, match=cause):
        Solo2.parse(text)


@pytest.mark.parametrize(("game", "start"), [(solo1, Solo1.deal(4)), (solo2, Solo2.deal(2745))])
def test_moves_may_be_typed_as_in_play(game, start):
    moves, typed = game.solve(start).moves, []
    for laid in range(isinstance(start, Solo2), len(moves)):
        now, move = start.after(moves[:laid]), moves[laid]
        side = "lr"[move.on == now.ends[1]] if now.line and set(now.ends) == set(move.tile) else ""
        typed.append(f"{now.choices.index(move.tile) + 1}{side}")
        for text in (" ".join(typed), ", ".join(typed)):
            assert start.replay(text).moves == moves[: laid + 1]
    assert type(start).verify(f"{start}\nmoves: {' '.join(typed)}").valid


def test_numbers_beside_tiles():
    deal = Solo1.deal(4)
    for text in ("2 2", "row 2, row 2", "2, 2-6", "2-5, 2", "1 2-5 2 2-6", "2,5 2,6", "25 26"):
        assert deal.after(text) == deal.after("2-5 2-6"), text
    with pytest.raises(InputError, match="move 2: there is no tile at 9"):
        deal.after("2 9")
    with pytest.raises(IllegalSolution, match="move 2: 0-0 matches neither end"):
        deal.after("2 1")
