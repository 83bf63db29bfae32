"""A check of Squared steps by a reader who knows only the puzzle and the steps before."""

from copy import deepcopy
from itertools import chain, product

from plain_premises import check_premises

from dominolab.puzzles.tilings.moves import Lay, RuleOut, Strike, Write
from dominolab.solvers.tilings.steps import MOST_WORDS

UNPROVED = ("suppose", "search", "naming", "choice")


class Reader:
    """Keeps the pencil marks that the moves of the steps make."""

    def __init__(self, puzzle):
        cells = puzzle.board.cells
        self.puzzle, self.laid = puzzle, set()
        self.open = {(cells[a], cells[b]) for a, b in puzzle.board.pairs()}
        self.can = {block: set(range(puzzle.top + 1)) for block in puzzle.blocks}
        self.make([*map(Lay, puzzle.placed), *(Write(*each) for each in puzzle.shown.items())])

    def __deepcopy__(self, _):
        twin = Reader(self.puzzle)
        twin.laid, twin.open, twin.can = set(self.laid), set(self.open), deepcopy(self.can)
        return twin

    def numbers(self, cell):
        return self.can[self.puzzle.block_of(cell)]

    def make(self, moves):
        for move in moves:
            match move:
                case Lay(place):
                    self.laid.add(place)
                    self.open = {p for p in self.open if p == place or not set(p) & set(place)}
                case Strike(place):
                    self.open.remove(place)
                case RuleOut(cell, number):
                    self.numbers(cell).remove(number)
                case Write(cell, number):
                    self.numbers(cell).intersection_update([number])

    def fits(self, tile, place):
        is_inside = self.puzzle.block_of(place[0]) == self.puzzle.block_of(place[1])
        if is_inside != tile.is_double and (is_inside or not self.puzzle.split_doubles):
            return False
        return any(sorted(shown) == sorted(tile) for shown in product(*map(self.numbers, place)))

    def sees(self, premise):
        """Say whether a premise can be read off the board."""
        cells, places = set(premise.cells), set(premise.places)
        match premise.kind:
            case "shows":
                rim = self.puzzle.board.rim()
                off_rim = {c for cell in rim for c in self.puzzle.block_of(cell)}
                return all(
                    self.numbers(cell) - ({self.puzzle.off_rim} if cell in off_rim else set())
                    <= set(premise.numbers)
                    for cell in cells
                )
            case "supply":
                return (
                    cells == set(self.puzzle.board.cells) and premise.count == self.puzzle.top + 2
                )
            case "partners":
                return {place for place in self.open if cells & set(place)} <= places
            case "places":
                return {place for place in self.open if self.fits(*premise.tiles, place)} <= places
        return premise.kind == "laid" and places <= self.laid

    def follow(self, steps):
        """Yield every step, those in trials too, once its premises have been seen."""
        for step in steps:
            assert step.cells and len(step.text.split()) <= MOST_WORDS, step
            assert all(map(self.sees, step.premises)), step
            assert bool(step.assumed) == bool(step.trial)
            yield from deepcopy(self).follow(step.trial)
            self.make(step.moves)
            assert all(self.numbers(cell) == set(left) for cell, left in step.numbers), step
            yield step


def check_proof(puzzle, step):
    """Check that a step's premises force it, with none to spare. The cells and places that it
    does not mention can stay uncovered, so they are left out."""
    if step.rule in UNPROVED:
        return
    places = [*step.struck, *(p for premise in step.premises for p in premise.places)]
    cells = {*step.cells, *chain(*places), *chain(*(premise.cells for premise in step.premises))}
    cells.update(cell for cell, _ in step.numbers)
    blocks = [[cell for cell in block if cell in cells] for block in puzzle.blocks]
    tiles = [tile for premise in step.premises for tile in premise.tiles] or puzzle.tiles
    rules = {"blocks": blocks, "tiles": tiles, "among": set(places)}
    check_premises(step, cells, range(puzzle.top + 1), **rules)
