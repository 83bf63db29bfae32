"""Each deduction in a sentence or two that can be checked on the board."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from itertools import combinations_with_replacement, permutations
from typing import NamedTuple

from dominolab.bits import highest, is_single, lowest, members, set_of, span, union
from dominolab.errors import listing, sentence
from dominolab.solvers.pips.logic import techniques, trials
from dominolab.solvers.pips.logic.names import either, halves, in_words
from dominolab.solvers.pips.logic.notes import Finding, Notes, Way
from dominolab.solvers.pips.logic.phrases import Phrases

_SPARE = "Halves to spare are those in the tray that no cell is yet known to need."


class Words(NamedTuple):
    """The `text` of a step, and the `cells` that it speaks of. `look` says where to look, and
    `question` stands in for a text that would give a tile away."""

    text: str
    cells: Sequence[int]
    look: str
    question: str = ""


def _text(*clauses: str) -> str:
    """Make a sentence of each clause. A cell's name keeps its small letter."""
    return " ".join(
        f"{c}." if c[0] == "r" and c[1].isdigit() else sentence(c) for c in clauses if c
    )


class Wording(Phrases):
    """The words for one finding. Each technique has a method with its name."""

    def last_partner(self, cell: int) -> Words:
        name, look = self.cells([cell]), f"the neighbours of {self.cells([cell])}"
        if self.finding.broken:
            return Words(_text(f"{name} has no neighbour left to share a tile with"), [cell], look)
        other = self.other(self.notes.pairs_at(cell)[0], cell)
        text = f"{name} can only pair with {self.cells([other])}, so those two are one tile"
        return Words(_text(text), [cell, other], look)

    def partners_in_turn(self, partners: Sequence[Sequence[int]]) -> Words:
        """Tell several uses of `last_partner` at once, given each cell and its partner."""
        first, *later = ([self.cells([cell]) for cell in each] for each in partners)
        then = listing((f"{cell} only with {other}" for cell, other in later), len(later))
        text = _text(f"{first[0]} can only pair with {first[1]}; in turn, {then}")
        cells = [cell for each in partners for cell in each]
        return Words(text, cells, f"the neighbours of {first[0]}")

    def region_rule(self, region: int) -> Words:
        notes, cells, rule = self.notes, self.setting.regions[region], self.setting.rules[region]
        name, every = self.region(region), span(0, self.setting.top)
        limited = {notes.can[c]: c for c in reversed(cells) if notes.can[c] != every}
        if rule == "equals":
            exact = [c for c in limited.values() if is_single(notes.can[c])]
            shown = limited.values() if self.finding.broken or not exact else exact
            reason = f"{name} includes {listing(map(self.showing, shown))}, and its cells all match"
        elif rule == "unequal":
            known = [c for c in cells if is_single(notes.can[c])] or cells
            reason = f"{name} includes {listing(map(self.showing, known))}, and repeats no number"
        elif undecided := techniques.undecided(notes, region)[0]:
            reason = self.goal(region)
            if len(undecided) > 1 or self.finding.broken:
                others = [self.showing(c) for c in undecided if notes.can[c] != every]
                reason += f", with {listing(others)}" if others else ""
        else:
            reason = f"{name} adds up to {sum(highest(notes.can[c]) for c in cells)}"
        end = "that breaks its rule" if self.finding.broken else f"so {self.result()}"
        return Words(_text(reason, end), cells, name)

    def only_tile(self, cell: int) -> Words:
        notes, way, name = self.notes, self.finding.laid, self.showing(cell)
        pairs, look = notes.pairs_at(cell), f"which tiles can cover {self.cells([cell])}"
        cells = [cell, *(self.other(pair, cell) for pair in pairs)]

        def partners(pairs: Iterable[int]) -> str:
            return listing((self.showing(self.other(pair, cell)) for pair in pairs), word="or")

        if not pairs:
            return self.last_partner(cell)
        aside = self.aside(pairs)
        if not way:
            text = f"no tile in the tray fits {name} together with {partners(pairs)}{aside}"
            return Words(_text(text), cells, look)
        tile, rest = self.tile(way.turn), [pair for pair in pairs if pair != way.pair]
        if notes.bare.bit_count() == 2:
            reason = f"the last tile must cover {name} and {partners(pairs)}"
        elif rest:
            reason = (
                f"{name} can't pair with {partners(rest)}: no tile fits{self.aside(rest)}. "
                f"With {partners([way.pair])}, only the {tile} fits{self.aside([way.pair])}"
            )
        else:
            reason = f"{name} must pair with {partners(pairs)}, and only the {tile} fits{aside}"
        question = f"There is only one way to cover {self.cells([cell])}. Which tile is it?"
        return Words(_text(reason, self.move()), cells, look, question)

    def only_place(self, tile: int) -> Words:
        notes, setting, way = self.notes, self.setting, self.finding.laid
        name, count, ways = setting.tiles[tile], notes.tray[tile], notes.ways_of(tile)
        cells = [cell for each in ways for cell in setting.pairs[each.pair]]
        tempting = [
            pair
            for pair in members(notes.live)
            if setting.fitting(*(notes.can[c] for c in setting.pairs[pair]))
            & setting.turns_of[tile]
            and not notes.fits(pair) & setting.turns_of[tile]
        ]
        needs = (
            f"both show {name.low}" if name.low == name.high else f"show {name.low} and {name.high}"
        )
        where = self.pairs(dict.fromkeys(each.pair for each in ways), "and")
        reason = f"the {name} needs two neighbours that can {needs}"
        if count > 1:
            reason = f"{in_words(count)} {name} tiles each need two neighbours that can {needs}"
        if tile in notes.held:
            reason += f", one of them {self.cells([notes.held[tile]])}"
        elif tempting:
            barred = defaultdict(list)
            for pair in tempting:
                barred[self.bar(pair)].append(pair)
            places = (f"on {self.pairs(pairs)}, as {bar}" for bar, pairs in barred.items())
            reason += f". It can't lie {'; nor '.join(places)}"
        if not way:
            end = f"there is only {where}" if ways else "there is no place left for it"
            return Words(_text(reason, end), cells, f"where the {name} can go")
        question = f"There is just enough room for the {name}. Where?"
        text = _text(reason, f"that leaves only {where}, so {self.move()}")
        return Words(text, cells, f"where the {name} can go", question)

    def doubles(self, region: int) -> Words:
        name, struck = self.region(region), self.finding.struck
        if self.setting.rules[region] == "equals":
            reason = f"a tile wholly inside {name} would be a double"
            can = union(self.notes.can[c] for p in struck for c in self.setting.pairs[p])
            has_doubles = any(
                n and t.low == t.high
                for t, n in zip(self.setting.tiles, self.notes.tray, strict=True)
            )
            reason += (
                f", and no double {either(can)} is free"
                if has_doubles
                else ", and the tray has none"
            )
        else:
            reason = f"a tile wholly inside {name} can't be a double, and no other tile fits"
        text = _text(reason, f"so no tile lies on {self.pairs(struck)}")
        return Words(text, self.setting.regions[region], name)

    def no_fit(self, pair: int) -> Words:
        cells = self.setting.pairs[pair]
        reason = f"no tile in the tray fits {listing(map(self.showing, cells))}{self.aside([pair])}"
        text = _text(reason, "so they belong to different tiles")
        return Words(text, cells, f"whether a tile fits {self.pair(pair)}")

    def splits(self, region: int) -> Words:
        notes, name, rule = self.notes, self.region(region), self.setting.rules[region]
        (cells, totals), spare = techniques.undecided(notes, region), notes.spare()
        can = [notes.can[cell] for cell in cells]
        numbers = members(union(can))
        self.terms["spare"] = _SPARE
        if rule == "equals":
            enough = set_of(n for n in numbers if spare[n] >= len(cells))
            plenty = listing((f"{n}s" for n in members(enough)), 20)
            among = "" if union(can) == span(0, self.setting.top) else f" ({either(union(can))})"
            which = f"in the tray only the {plenty} have that many to spare"
            if not enough:
                which = "the tray can't spare that many of any number"
            elif 2 * enough.bit_count() > len(numbers):
                scarce = listing((f"{n}s" for n in members(union(can) ^ enough)), 20)
                which = f"the tray has too few {scarce} to spare"
            need = f"{in_words(len(cells))} matching halves" if len(cells) > 1 else "one more half"
            reason = f"{name} needs {need}{among}, and {which}"
        elif rule == "unequal":
            missing = set_of(n for n in numbers if spare[n] < 1)
            reason = f"the tray has no {either(missing)} to spare for {name}"
        else:
            short = [n for n in numbers if spare[n] < min(len(cells), 2)] or [
                n for n in numbers if spare[n] < len(cells)
            ]
            lacking = [f"only {halves(spare[n], 1 << n)}" for n in short if spare[n] > 0]
            if none := set_of(n for n in short if spare[n] <= 0):
                lacking.insert(0, f"no {either(none)}")
            but = f", but the tray can spare {listing(lacking)}" if lacking else ""
            reason = self.goal(region) + but
            if 1 < len(cells) < 4 and 0 < len(ways := _splits(can, totals, spare)) < 4:
                supply = listing(("+".join(map(str, way)) for way in ways), word="or")
                reason = f"{self.goal(region)}, and the halves to spare make only {supply}"
        end = "so it can't be filled" if self.finding.broken else f"so {self.result()}"
        lost = {notes.can[cell] ^ left for cell, left in self.finding.numbers}
        if len(self.finding.numbers) == len(cells) > 5 and len(lost) == 1:
            end = f"so none of its open cells can be {either(lost.pop())}"
        return Words(_text(reason, end), self.setting.regions[region], f"{name} and the tray")

    def fitting_tiles(self, cell: int) -> Words:
        pairs = self.notes.pairs_at(cell)
        others = [self.other(pair, cell) for pair in pairs]
        turns = union(map(self.notes.fits, pairs))
        partners = listing(map(self.showing, others), word="or")
        reason = f"{self.showing(cell)} pairs with {partners}"
        if len(set(map(self.tile, members(turns)))) <= 4:
            reason += f", which takes the {self.tiles(turns, 'or')}{self.aside(pairs)}"
        else:
            lost = (
                f"{either(self.notes.can[c] ^ can)} on {self.cells([c])}"
                for c, can in self.finding.numbers
            )
            reason += f", and no tile that fits puts {listing(lost, word='or')}{self.aside(pairs)}"
        look = f"which tiles can cover {self.cells([cell])}"
        return Words(_text(reason, f"so {self.result()}"), [cell, *others], look)

    def tile_needed(self, cell: int) -> Words:
        pairs = self.notes.pairs_at(cell)
        others = [self.other(pair, cell) for pair in pairs]
        tile = self.tiles(union(map(self.notes.fits, pairs)))
        partners = listing(map(self.showing, others), word="or")
        reason = (
            f"only the {tile} can cover {self.showing(cell)} with {partners}{self.aside(pairs)}"
        )
        end = "so that tile can't be used anywhere else"
        text = _text(reason, f"{end}, and {self.result()}" if self.finding.numbers else end)
        return Words(text, [cell, *others], f"which tiles can cover {self.cells([cell])}")

    def tile_home(self, tile: int) -> Words:
        name = self.setting.tiles[tile]
        pairs = list(dict.fromkeys(way.pair for way in self.notes.ways_of(tile)))
        cells = [cell for pair in pairs for cell in self.setting.pairs[pair]]
        shared = [cell for cell in dict.fromkeys(cells) if cells.count(cell) == len(pairs)]
        end = f"so no other tile can cover {self.cells(shared, 'or')}"
        end += f", and {self.result()}" if self.finding.numbers else ""
        text = _text(f"the {name} fits only on {self.pairs(pairs)}", end)
        return Words(text, cells, f"where the {name} can go")

    def halves_needed(self, kind: int) -> Words:
        have, (shares, cells) = techniques.halves_of(self.notes, kind), self.shares(kind, lowest)
        spare = have - sum(map(lowest, techniques.demands(self.notes, kind)))
        reason = f"the tray has {'only ' if 0 < have < 5 else ''}{halves(have, kind)}"
        reason += f", and the board needs {shares}" if shares else ""
        if self.finding.broken:
            end = "that is too few"
        elif shares and spare:
            end = f"that leaves only {in_words(spare)} over, so {self.result()}"
        elif shares:
            knock_on = tuple(
                (cell, can)
                for cell, can in self.finding.numbers
                if cell in cells or (self.notes.can[cell] ^ can) & ~kind
            )
            then = Wording(self.notes, Finding(knock_on)).result()
            end = f"so no other cell can be {either(kind)}"
            end += f", and by the regions' rules {then}" if then else ""
        else:
            end = f"so {self.result()}"
        cells = cells or [cell for cell, _ in self.finding.numbers]
        return Words(_text(reason, end), cells, f"how many halves in the tray show {either(kind)}")

    def halves_placed(self, kind: int) -> Words:
        have, (shares, cells) = techniques.halves_of(self.notes, kind), self.shares(kind, highest)
        reason = f"the tray has {halves(have, kind)} to place"
        reason += f", and there is room only for {shares}" if shares else ", and no cell for that"
        end = "that is too little room"
        if not self.finding.broken:
            room = [highest(counts) for counts in techniques.demands(self.notes, kind)]
            over, changed = sum(room) - have, {cell for cell, _ in self.finding.numbers}
            takes = [
                f"{self.region(part[0])} takes at least {in_words(most - over)}"
                for part, most in zip(self.notes.parts(), room, strict=True)
                if most > over and len(part[1]) > 1 and changed.intersection(part[1])
            ]
            end = f"so {self.result()}"
            if not over:
                end = f"all that room is needed, {end}"
            elif takes:
                end = f"that is just {in_words(over)} more than needed, so {listing(takes, 8)}"
                end += f". Then {self.result()}"
        return Words(_text(reason, end), cells, f"where the halves that show {either(kind)} can go")

    def parity(self, pair: int) -> Words:
        area = members(self.setting.cut_off(self.notes.live)[pair])
        reason = f"a tile on {self.pair(pair)} would cut off "
        if len(area) == 1:
            reason += f"{self.cells(area)}, with no partner"
        elif len(area) % 2:
            reason += f"an odd area, the {len(area)} cells around {self.cells(area[:1])}"
        else:
            dark = sum(sum(self.setting.cells[cell]) % 2 for cell in area)
            reason += (
                f"the area around {self.cells(area[:1])}; on a chessboard that has {dark} dark "
                f"cells and {len(area) - dark} light, and a tile covers one of each"
            )
        text = _text(reason, "so no tile lies there")
        return Words(text, area, f"what a tile on {self.pair(pair)} would cut off")

    def total(self, region: int) -> Words:
        notes, pips = self.notes, techniques.pips_in_tray(self.notes)
        takes = dict(
            zip((part[0] for part in notes.parts()), techniques.reaches(notes), strict=True)
        )
        own = takes.pop(region)
        least, most = sum(map(lowest, takes.values())), sum(map(highest, takes.values()))
        is_capped, is_raised = highest(own) > pips - least, lowest(own) < pips - most
        if least == most:
            taken, left = str(least), str(pips - least)
        elif is_capped and is_raised:
            taken, left = f"{least} to {most}", f"{max(pips - most, 0)} to {pips - least}"
        elif is_capped:
            taken, left = f"at least {least}", f"at most {pips - least}"
        else:
            taken, left = f"at most {most}", f"at least {pips - most}"
        terms = [
            n for each in takes.values() if (n := lowest(each) if is_capped else highest(each))
        ]
        if len(terms) > 1 and (least == most or is_capped != is_raised):
            taken += f" ({'+'.join(map(str, terms))})"
        cells = [cell for cell in self.setting.regions[region] if notes.bare >> cell & 1]
        name = (
            self.region(region)
            if len(cells) == len(self.setting.regions[region])
            else self.cells(cells)
        )
        reason = (
            f"the tray has {pips} pips in all, and the empty cells apart from {name} take {taken}"
        )
        end = f"that leaves {left}" if pips >= least else "that is too many"
        if self.finding.broken and pips >= least:
            end += f", but {name} takes {either(own)}"
        elif self.finding.numbers:
            end += f", so {self.result()}"
        elif not self.finding.broken:
            end += f" for {name}"
        return Words(_text(reason, end), cells, "the total of the pips in the tray")

    def what_if(self, guess: trials.Guess, length: int) -> Words:
        fails = "that fails at once" if length == 1 else f"that fails in {in_words(length)} steps"
        match guess:
            case trials.EitherWay(way, cell):
                tile = f"the {self.tile(way.turn)}"
                subject = tile if cell is None else self.cells([cell])
                two = "fits in just two ways" if cell is None else "can be covered in just two ways"
                start, end = f"{subject} {two}; suppose {tile} lies {self.way(way)}", self.move()
                cells = list(self.setting.pairs[way.pair])
                cells += self.setting.pairs[self.finding.laid.pair] if self.finding.laid else ()
                question = _text(f"{subject} {two}, and one of them soon fails") + " Which?"
                look = f"the two ways to {'lay' if cell is None else 'cover'} {subject}"
                return Words(_text(start, f"{fails}, so {end}"), cells, look, question)
            case trials.Shows(cell, number):
                start, end = f"suppose {self.cells([cell])} is {number}", self.result()
                cells = [cell]
            case trials.OneTile(pair):
                start, end = f"suppose {self.pair(pair)} is one tile", "it is not"
                cells = list(self.setting.pairs[pair])
        return Words(
            _text(start, f"{fails}, so {end}"), cells, f"what {self.cells(cells)} could be"
        )

    def by_search(self, way: Way, is_choice: bool, is_again: bool) -> Words:
        cells, name = self.setting.pairs[way.pair], self.pair(way.pair)
        if is_choice:
            if self.notes.bare.bit_count() == 2:
                reason = "the last tile fits either way round, so this is a free choice"
            elif is_again:
                reason = "another free choice"
            else:
                reason = "no tile lies the same way in every solution, so this is a free choice"
            text = _text(f"{reason}: {self.move()}")
            return Words(text, cells, name, f"No tile is forced. Which would you try on {name}?")
        reason = "no short reason was found, but a complete search shows that this tile is forced"
        return Words(_text(reason, self.move()), cells, name, f"Which tile lies on {name}?")


def _splits(can: Sequence[int], totals: int, spare: Sequence[int]) -> list[tuple[int, ...]]:
    """List the ways to fill a few cells from the spare halves, without regard to order."""
    return [
        split
        for split in combinations_with_replacement(members(union(can)), len(can))
        if totals >> sum(split) & 1
        and all(split.count(n) <= spare[n] for n in split)
        and any(
            all(each >> n & 1 for each, n in zip(can, order, strict=True))
            for order in permutations(split)
        )
    ]


WORDS: dict[Callable[[Notes, int], Finding | None], Callable[[Wording, int], Words]] = {
    technique.look: getattr(Wording, technique.look.__name__) for technique in techniques.LADDER
}
