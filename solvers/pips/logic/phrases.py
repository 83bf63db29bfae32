"""The names and clauses of which the sentences in `wording.py` are made.

A cell is followed by what it can show, as in "r1c2 (4 or 5)", so that a step can be read without
remembering the earlier ones.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence

from dominolab.bits import highest, is_single, lowest, members, set_of, span
from dominolab.errors import listing
from dominolab.puzzles.tilings.board import domino_name
from dominolab.solvers.pips.logic import techniques
from dominolab.solvers.pips.logic.arithmetic import sums
from dominolab.solvers.pips.logic.names import cell_list, either, in_words, region_names
from dominolab.solvers.pips.logic.notes import Finding, Notes, Way

_VERBS = {True: "must", False: "can't"}


class Phrases:
    """The phrases for one finding, from the notes as they were before it. One that `is_supposed`
    follows from a false start, so it tells nobody to lay a tile. `terms` gathers the meanings
    of the special words that were used."""

    def __init__(self, notes: Notes, finding: Finding, *, is_supposed: bool = False) -> None:
        self.notes, self.finding, self.setting = notes, finding, notes.setting
        self.is_supposed = is_supposed
        self.terms: dict[str, str] = {}

    def cells(self, cells: Iterable[int], word: str = "and") -> str:
        return cell_list((self.setting.cells[cell] for cell in cells), word)

    def showing(self, cell: int) -> str:
        can, every = self.notes.can[cell], span(0, self.setting.top)
        if can == every:
            return self.cells([cell])
        shown = min(either(can), f"not {either(every ^ can)}", key=len)
        name, (row, column) = f"{self.cells([cell])} ({shown})", self.setting.cells[cell]
        meaning = f"row {row + 1}, column {column + 1}, with what that cell can still show"
        self.terms.setdefault("cell", f"{name} is {meaning}.")
        return name

    def pair(self, pair: int) -> str:
        a, b = self.setting.pairs[pair]
        return domino_name((self.setting.cells[a], self.setting.cells[b]))

    def pairs(self, pairs: Iterable[int], word: str = "or") -> str:
        return listing(map(self.pair, pairs), 6, word)

    def region(self, region: int) -> str:
        names = region_names(self.setting.puzzle)
        return names[region] if region < len(names) else self.cells(self.setting.regions[region])

    def tile(self, turn: int) -> str:
        return str(self.setting.tiles[self.setting.tile_of[turn]])

    def tiles(self, turns: int, word: str = "and") -> str:
        return listing(dict.fromkeys(map(self.tile, members(turns))), 6, word)

    def way(self, way: Way) -> str:
        (a, first), (b, second) = self.setting.shows(way)
        if first == second:
            return f"on {self.pair(way.pair)}"
        return f"with its {first} on {self.cells([a])} and its {second} on {self.cells([b])}"

    def move(self) -> str:
        if not (way := self.finding.laid):
            return ""
        tile, where = self.tile(way.turn), self.way(way)
        return f"the {tile} would lie {where}" if self.is_supposed else f"lay the {tile} {where}"

    def other(self, pair: int, cell: int) -> int:
        return sum(self.setting.pairs[pair]) - cell

    def result(self) -> str:
        """Say what the narrowed cells show, or don't, whichever is shorter."""
        groups = defaultdict(list)
        lost = {self.notes.can[cell] ^ can for cell, can in self.finding.numbers}
        left = {can for _, can in self.finding.numbers}
        for cell, can in self.finding.numbers:
            gone = self.notes.can[cell] ^ can
            is_shorter = len(lost) < len(left) or gone.bit_count() < can.bit_count() > 2
            groups[(False, gone) if is_shorter else (True, can)].append(cell)
        clauses = (
            f"{self.cells(cells)} {_VERBS[is_left]} be {either(numbers)}"
            for (is_left, numbers), cells in groups.items()
        )
        return "; ".join(clauses)

    def demand_on(self, pair: int, there: str = "there") -> str:
        """Say what a region asks of a tile that lies wholly inside it."""
        setting, region = self.setting, self.setting.inside[pair]
        if region is None or all(is_single(self.notes.can[c]) for c in setting.pairs[pair]):
            return ""
        if setting.rules[region] in ("equals", "unequal"):
            kind = "a double" if setting.rules[region] == "equals" else "two different halves"
            return f"{self.region(region)} needs {kind} {there}"
        rest = sums(
            tuple(
                self.notes.can[c] for c in setting.regions[region] if c not in setting.pairs[pair]
            )
        )
        own = sums(tuple(self.notes.can[c] for c in setting.pairs[pair]))
        totals = set_of(
            n for n in range(2 * setting.top + 1) if rest << n & self.notes.totals[region]
        )
        if not own & ~totals:
            return ""
        if not totals:
            return f"{self.region(region)} has no room for a tile {there}"
        amount = either(totals)
        if not is_single(totals) and totals == span(lowest(totals), 2 * setting.top):
            amount = f"at least {lowest(totals)}"
        elif not is_single(totals) and totals == span(0, highest(totals)):
            amount = f"at most {highest(totals)}"
        if is_single(rest):
            return f"{self.region(region)} needs {amount} pips {there}"
        return f"the rest of {self.region(region)} leaves {amount} pips {there}"

    def bar(self, pair: int) -> str:
        """Say why a tile can't lie on a pair, although the cells can show its numbers."""
        for tile, cell in self.notes.held.items():
            if cell in self.setting.pairs[pair]:
                return f"{self.cells([cell])} needs the {self.setting.tiles[tile]}"
        return self.demand_on(pair) or "the numbers there would break a rule"

    def aside(self, pairs: Sequence[int]) -> str:
        """Say what else, besides their numbers, keeps tiles off these pairs."""
        notes, setting, asides = self.notes, self.setting, []
        for pair in pairs:
            a, b = setting.pairs[pair]
            fitting = setting.fitting(notes.can[a], notes.can[b]) & ~notes.fits(pair)
            barred = {t for turn in members(fitting) if notes.tray[t := setting.tile_of[turn]]}
            if barred - notes.held.keys() and not {a, b} & {*notes.held.values()}:
                there = f"on {self.pair(pair)}" if len(pairs) > 1 else "there"
                asides.append(self.demand_on(pair, there))
            own = {tile: cell for tile, cell in notes.held.items() if cell in (a, b)}
            for tile, cell in (own or notes.held).items():
                if barred and (own or tile in barred):
                    asides.append(f"{self.cells([cell])} needs the {setting.tiles[tile]}")
        said = listing(dict.fromkeys(filter(None, asides)))
        return f", as {said}" if said else ""

    def goal(self, region: int) -> str:
        """Say what a sum still needs from its undecided cells."""
        cells, totals = techniques.undecided(self.notes, region)
        known = [c for c in self.setting.regions[region] if c not in cells]
        has = sum(highest(self.notes.can[c]) for c in known)
        if not totals:
            return f"{self.region(region)} already has {has}"
        if is_single(totals):
            amount = str(highest(totals))
        elif totals & 1:
            amount = f"at most {highest(totals)}"
        elif highest(totals) >= self.setting.top * len(cells):
            amount = f"at least {lowest(totals)}"
        else:
            amount = either(totals)
        source = "one more cell" if len(cells) == 1 else f"{in_words(len(cells))} more cells"
        if known:
            return f"{self.region(region)} has {has} so far, and needs {amount} from {source}"
        return f"{self.region(region)} needs {amount} from its {in_words(len(cells))} cells"

    def shares(self, kind: int, end: Callable[[int], int]) -> tuple[str, list[int]]:
        """List the regions with the least, or the most, halves of a kind that each takes."""
        counts = map(end, techniques.demands(self.notes, kind))
        shares = [(part, n) for part, n in zip(self.notes.parts(), counts, strict=True) if n]
        alone = [cells[0] for (_, cells, *_), _ in shares if len(cells) == 1]
        words = [
            f"{in_words(n)} in {self.region(part[0])}" for part, n in shares if len(part[1]) > 1
        ]
        if alone:
            words.append(f"one {'each ' if len(alone) > 1 else ''}at {self.cells(alone)}")
        return listing(words, 8), [cell for part, _ in shares for cell in part[1]]
