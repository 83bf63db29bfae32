"""Why a Solo game is lost.

The arguments about the end of a game rest on one fact: with an even top each number occurs an even
number of times, so a winning line has equal ends.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import TypeAlias

from dominolab.bits import members
from dominolab.errors import listing, plural
from dominolab.puzzles.patiences.solo import Solo
from dominolab.puzzles.patiences.solo1 import Solo1
from dominolab.puzzles.patiences.solo2 import Solo2
from dominolab.solvers.patiences.losses.ends import either
from dominolab.tiles import Tile

# The most tiles that an argument asks a person to try out, in an answer and in a hint.
GLANCE, STUDY = 4, 7

Rows: TypeAlias = Sequence[Sequence[Tile]]


def attempts(puzzle: Solo, more: int | None, study: bool) -> Iterator[tuple[str, str | None]]:
    """Yield the name of each argument, with its sentence if it holds. `more` is the most tiles that
    can still be laid, if that is known."""
    if more == 0:
        yield "short play", short_play(puzzle, more, GLANCE)
    if puzzle.line:
        yield "cut off", cut_off(puzzle)
    if isinstance(puzzle, Solo2) and not puzzle.refill:
        yield "odd numbers", odd_numbers_after_hand(puzzle)
        yield "stray tiles", stray_tiles(puzzle)
    rows = puzzle.rows if puzzle.top % 2 == 0 and isinstance(puzzle, Solo1) else ()
    if rows and (study or puzzle.line):  # a new deal's rows are seldom long enough for it
        yield "buried double", buried_double(rows, puzzle.ends)
    for most in (GLANCE, STUDY) if study else (GLANCE,):
        yield "short play", short_play(puzzle, more, most)
        if rows and study:
            yield "no ending", no_ending(rows, most)


def short_play(puzzle: Solo, more: int | None, most: int) -> str | None:
    """Play stops within `most` tiles, whatever is chosen."""
    if more is None or more > most or more == len(puzzle.tiles):
        return None
    if not more:
        tile = "free tile" if isinstance(puzzle, Solo1) else "tile in the hand"
        return f"no {tile} has {either(puzzle.ends)}"
    if puzzle.line:
        return f"whatever is played, at most {plural(more, 'more tile')} can be laid"
    if more == 1 and isinstance(puzzle, Solo2):
        return f"no tile in the first hand fits the start tile, {puzzle.tiles[0]}"
    if more == 1:
        return "whichever tile starts the line, no free tile fits it"
    return f"however the line is begun, play stops after at most {more} tiles"


def cut_off(puzzle: Solo) -> str | None:
    """Some of the tiles left share no number with the ends, or with any tile that leads there."""
    left = puzzle.tiles
    if isinstance(puzzle, Solo2) and puzzle.blind:
        left += puzzle.unseen
    if not (apart := _apart(left, puzzle.ends)):
        return None
    numbers = either(half for tile in apart for half in tile)
    return f"{listing(apart)} can never be laid, as no end and no other tile left has {numbers}"


def buried_double(rows: Rows, ends: Sequence[int]) -> str | None:
    """A double comes after all other tiles of its number, and is not the last tile; or it comes
    before them all, and no end shows the number."""
    for number, row in enumerate(rows, 1):
        for at, double in enumerate(row):
            if double.low != double.high:
                continue
            half = double.low
            if any(half in tile for other in rows if other is not row for tile in other):
                continue
            under, over = (any(half in t for t in part) for part in (row[:at], row[at + 1 :]))
            if at and over and not under:
                return (
                    f"{double} lies under every other {half} left, in row {number}, so no tile "
                    f"can follow it, and {row[at - 1]} is still under it"
                )
            if not over and half not in ends and (ends or at < len(row) - 1):
                return (
                    f"{double} lies on top of every other {half} left, in row {number}, so no end "
                    f"can show a {half} for it"
                )
    return None


def no_ending(rows: Rows, most: int) -> str | None:
    """The game can't be played backwards for more than `most` tiles.

    The last tiles laid close the gap between the two ends, so they make a line themselves. Taken
    last first, they come off the left of the rows by the rules of the game.
    """
    enough = min(most + 1, sum(map(len, rows)))
    longest = _longest_from_left(rows, enough)
    if longest == enough:
        return None
    if longest == 1:
        return (
            "the last two tiles laid must share a number, but no row's leftmost tile shares one "
            "with its neighbour or with another leftmost tile"
        )
    return (
        f"the last {longest + 1} tiles laid must make a line of their own, but playing backwards, "
        f"from the left of the rows, stops after at most {longest}"
    )


def odd_numbers_after_hand(puzzle: Solo2) -> str | None:
    """Once some hand is laid, more than two numbers would occur an odd number of times."""
    for index, _, _, odd in _hands(puzzle):
        if odd.bit_count() > 2:
            return (
                f"with {_hand_name(puzzle, index)} laid, {listing(members(odd), 13)} would each "
                "occur an odd number of times in the line, but only its two ends can"
            )
    return None


def stray_tiles(puzzle: Solo2) -> str | None:
    """Some tiles of a hand have no link to the ends that the hands before it must leave."""
    ends: Sequence[int] = puzzle.ends or puzzle.tiles[0]
    for index, hand, before, _ in _hands(puzzle):
        if index and not before:  # equal ends, on a number that the last hand has
            shown = "can only be numbers of the hand before"
        else:
            ends = members(before) if index else ends
            shown = ("will be {} and {}" if index else "are {} and {}").format(*ends)
        if apart := _apart(hand, ends):
            numbers = either(half for tile in apart for half in tile)
            return (
                f"{listing(apart)} can't be laid with {_hand_name(puzzle, index)}: the ends "
                f"{shown}, and no other tile of the hand has {numbers}"
            )
        ends = [half for tile in hand for half in tile]
    return None


def _hands(puzzle: Solo2) -> Iterator[tuple[int, Sequence[Tile], int, int]]:
    """Yield each known hand's index and tiles, with the numbers that occur an odd number of times
    in the line before and after it, as bits."""
    left, right = puzzle.ends or puzzle.tiles[0]
    odd, start, index = 1 << left ^ 1 << right, 0 if puzzle.line else 1, 0
    stop = puzzle.drawn_after(start)
    while hand := puzzle.tiles[start:stop]:
        before = odd
        for low, high in hand:
            odd ^= 1 << low ^ 1 << high
        yield index, hand, before, odd
        start, stop, index = stop, stop + puzzle.hand_size, index + 1


def _hand_name(puzzle: Solo2, index: int) -> str:
    if puzzle.line and index < 2:
        return "the next hand" if index else "this hand"
    return f"hand {max(len(puzzle.line) - 1, 0) // puzzle.hand_size + index + 1}"


def _longest_from_left(rows: Rows, enough: int) -> int:
    """Return the most tiles that make a line when taken from the left of the rows, to `enough`."""
    stacks = [list(row[enough - 1 :: -1]) for row in rows if row]

    def grow(left: int, right: int, length: int) -> int:
        longest = length
        for stack in stacks:
            if longest == enough:
                break
            if stack and (left in stack[-1] or right in stack[-1]):
                low, high = tile = stack.pop()
                if left in tile:
                    longest = max(longest, grow(low + high - left, right, length + 1))
                if right in tile and right != left and longest < enough:
                    longest = max(longest, grow(left, low + high - right, length + 1))
                stack.append(tile)
        return longest

    longest = 0
    for stack in stacks:
        if longest < enough:
            tile = stack.pop()
            longest = max(longest, grow(*tile, 1))
            stack.append(tile)
    return longest


def _apart(tiles: Sequence[Tile], ends: Iterable[int]) -> Sequence[Tile]:
    """Return the tiles that no run of matching tiles links to the ends."""
    reached = set(ends)
    while True:
        rest = []
        for tile in tiles:
            if reached.isdisjoint(tile):
                rest.append(tile)
            else:
                reached.update(tile)
        if len(rest) in (0, len(tiles)):
            return rest
        tiles = rest
