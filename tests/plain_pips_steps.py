"""A pencil that follows the steps of a Pips explanation, and checks each one's premises."""

from collections import Counter
from copy import deepcopy

from plain_premises import check_premises, findings

from dominolab import Tile
from dominolab.puzzles.tilings.board import around
from dominolab.puzzles.tilings.moves import Lay, RuleOut, Strike
from dominolab.puzzles.tilings.regions import RULES
from dominolab.solvers.tilings.premises import Premise
from dominolab.solvers.tilings.steps import MOST_WORDS

SIGNS = {"sum": "=", "less": "<", "greater": ">"}


class Pencil:
    """What the puzzle shows, and what the steps so far have found."""

    def __init__(self, puzzle):
        cells, halves = puzzle.board.cells, {half for tile in puzzle.tiles for half in tile}
        self.numbers = range(max(6, *halves) + 1)
        self.can = {cell: set(halves) for cell in cells}
        self.live = {(a, b) for a in cells for b in around(a) if a < b and b in cells}
        self.empty, self.tray, self.facts = set(cells), Counter(puzzle.tiles), []
        for own, rule, target in puzzle.regions:
            if len(own) == 1:
                self.can[own[0]] = {n for n in halves if RULES[rule].holds([n], target)}
            kind = {"equals": "same", "unequal": "different"}.get(rule, "total")
            self.facts.append(Premise(kind, own, count=target, sign=SIGNS.get(rule)))
        self.can |= {cell: {n} for cell, n in puzzle.numbers.items()}
        for place in puzzle.placed:
            self.live -= {each for each in self.live if each != place and set(each) & set(place)}
            if set(place) <= puzzle.numbers.keys():
                self.note(Lay(place, [puzzle.numbers[cell] for cell in place]))

    def note(self, found):
        match found:
            case Lay(place, (first, second)):
                self.can |= {place[0]: {first}, place[1]: {second}}
                self.live -= {each for each in self.live if set(each) & set(place)}
                self.empty -= set(place)
                self.tray -= Counter([Tile.of(first, second)])
            case Strike(place):
                self.live.discard(place)
            case RuleOut(cell, number):
                self.can[cell].discard(number)
            case Premise("shows", (cell,), numbers):
                self.can[cell] &= set(numbers)
            case Premise():
                self.facts.append(found)

    def knows(self, premise):
        """Say whether a premise was found before, or can be read off the board and the tray."""
        halves = [half for tile in self.tray.elements() for half in tile]
        match premise:
            case _ if premise in self.facts:
                return True
            case Premise("shows", (cell,), numbers):
                return self.can[cell] <= set(numbers)
            case Premise("total", cells, count=count, sign="="):
                return set(cells) == self.empty and count == sum(halves)
            case Premise("supply", cells, numbers, count=count):
                taken = [c for c in self.empty - set(cells) if self.can[c] <= set(numbers)]
                spare = sum(half in numbers for half in halves) - len(taken)
                return set(cells) <= self.empty and count >= spare
            case Premise("partners", (cell,), places=places):
                return cell in self.empty and {p for p in self.live if cell in p} <= set(places)
            case Premise("tiles", cells, tiles=tiles):
                return set(cells) <= self.empty and self.tray <= Counter(tiles)
            case Premise("places", tiles=tiles, places=places):
                return Counter(tiles) <= self.tray and self.places_of(tiles[0]) <= set(places)
        return False

    def places_of(self, tile):
        turns = tuple(tile), tuple(tile)[::-1]
        limits = [f.places for f in self.facts if f.kind == "places" and f.tiles == (tile,)]
        return {
            (a, b)
            for a, b in self.live.intersection(*limits)
            if any(first in self.can[a] and second in self.can[b] for first, second in turns)
        }

    def follow(self, steps):
        """Check the steps in turn, with their trials. Return how many there were."""
        count = 0
        for step in steps:
            assert step.cells and len(step.text.split()) <= MOST_WORDS, step.text
            for premise in step.premises:
                assert self.knows(premise), f"{premise} is not known at: {step}"
            if step.trial:
                supposing = deepcopy(self)
                for move in step.assumed:
                    supposing.note(move)
                count += supposing.follow(step.trial)
                assert not findings(step.trial[-1])
            if step.rule not in ("choice", "search"):
                check_premises(step, self.can, self.numbers)
                count += 1
            for found in (*findings(step), *(m for m in step.moves if isinstance(m, Lay))):
                self.note(found)
        return count
