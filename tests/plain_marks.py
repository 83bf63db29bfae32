"""A check that each premise of the steps of a Dominosa, a Squared or an arrangement can be read off
the board, once the steps before it have made their moves."""

from collections import Counter
from functools import reduce

from dominolab.puzzles.tilings.board import around
from dominolab.puzzles.tilings.moves import Lay, RuleOut, Strike
from dominolab.solvers.tilings.steps import MOST_WORDS
from dominolab.tiles import Tile


class Marked:
    """What a position shows at a glance, with some `clues` and an `outline` that are not moves."""

    def __init__(self, position, clues, outline):
        shown, marks = {**position.shown, **clues}, position.marks
        numbers = {number for tile in position.tiles for number in tile}
        self.can = {
            cell: {shown[cell]}
            if cell in shown
            else {n for n in numbers if RuleOut(cell, n) not in marks}
            for cell in position.board.cells
        }
        cells, fixed = self.can.keys() - getattr(position, "bare", ()), {*position.placed, *outline}
        taken = {cell for place in fixed for cell in place}
        places = {(a, b) for a in cells for b in around(a) if b in cells and a < b}
        self.open = fixed | {p for p in places if taken.isdisjoint(p) and Strike(p) not in marks}
        if position.name == "dominosa":
            self.open -= {p for p in self.open - fixed if self.tile(p) not in position.left}
        filled = {p for p in self.open if self.is_laid(p) and self.tile(p)}
        self.left = set(Counter(position.tiles) - Counter(map(self.tile, filled)))
        self.unfilled = self.open - (fixed if position.name == "dominosa" else filled)

    def tile(self, place):
        numbers = [number for cell in place for number in self.can[cell]]
        return Tile.of(*numbers) if len(numbers) == 2 else None

    def is_laid(self, place):
        return {other for other in self.open if set(other) & set(place)} == {place}

    def fits(self, tile, place):
        return any(
            a in self.can[place[0]] and b in self.can[place[1]] for a, b in (tile, tile[::-1])
        )

    def shows(self, premise, facts):
        cells, places = set(premise.cells), set(premise.places)
        match premise.kind:
            case "shows":
                return all(self.can[cell] <= set(premise.numbers) for cell in cells)
            case "partners":
                return {place for place in self.open if cells & set(place)} <= places
            case "places":
                return {p for p in self.unfilled if self.fits(premise.tiles[0], p)} <= places
            case "tiles":
                return self.left <= set(premise.tiles)
            case "laid":
                return all(map(self.is_laid, places))
            case "struck":
                return places.isdisjoint(self.open)
        return premise.kind == "rule" or premise in facts


class MarkedBlocks(Marked):
    """A block of Squared has its marks at its first cell, and its conditions count as marks."""

    def __init__(self, position, clues, outline):
        super().__init__(position, clues, outline)
        self.position, self.unfilled, rim = position, self.open, set(position.board.rim())
        for block in position.blocks:
            can = {n for n in self.can[block[0]] if RuleOut(block[0], n) not in position.marks}
            self.can |= dict.fromkeys(block, can - {position.off_rim} if rim & {*block} else can)

    def fits(self, tile, place):
        is_inside = place[1] in self.position.block_of(place[0])
        may_lie = tile.is_double if is_inside else self.position.split_doubles or not tile.is_double
        return may_lie and super().fits(tile, place)

    def shows(self, premise, facts):
        if premise.kind == "supply":
            return (set(premise.cells), premise.count) == (self.can.keys(), self.position.top + 2)
        return super().shows(premise, facts)


def walk(position, steps, clues=(), outline=(), facts=()):
    """Play the steps and their trials. Check each one's length and premises, and yield it."""
    for step in steps:
        marked = (MarkedBlocks if position.name == "squared" else Marked)(
            position, dict(clues), outline
        )
        assert step.cells or step.facts, step
        assert len(step.text.split()) <= MOST_WORDS, step
        assert all(marked.shows(premise, facts) for premise in step.premises), step
        if step.trial:
            supposed = reduce(type(position).play, step.assumed, position)
            values = [premise for each in step.trial for premise in each.premises if step.facts]
            yield from walk(supposed, step.trial, clues, outline, (*facts, *values))
        yield step
        moves = [m for m in step.moves if isinstance(m, Lay) or m not in position.marks]
        position, facts = reduce(type(position).play, moves, position), (*facts, *step.facts)
