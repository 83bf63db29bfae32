"""Each point in a sentence or two that can be checked on the board."""

from collections.abc import Sequence
from typing import NamedTuple

from dominolab.bits import highest, is_single, lowest, members, union
from dominolab.errors import listing, sentence
from dominolab.solvers.pips.logic import techniques, trials
from dominolab.solvers.pips.logic.facts import Fact
from dominolab.solvers.pips.logic.names import amount, either, halves, in_words
from dominolab.solvers.pips.logic.notes import Way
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


def _and(*clauses: str) -> str:
    return ", and ".join(filter(None, clauses))


class Wording(Phrases):
    """The words for one point. Each argument has a method with its name."""

    def last_partner(self, cell: int) -> Words:
        """Tell of one cell with one partner, or of several in turn."""
        name, look = self.cells([cell]), f"the neighbours of {self.cells([cell])}"
        if self.finding.broken:
            return Words(_text(f"{name} has no neighbour left to share a tile with"), [cell], look)
        cells, taken = list[int](), 0
        for fact in self.given("partners"):
            pair = min(fact.pairs, key=lambda pair: taken >> pair & 1)
            cells += [fact.cells[0], self.other(pair, fact.cells[0])]
            taken |= self.setting.touching(pair)
        first, partner, *rest = (self.cells([each]) for each in cells)
        later = [f"{a} only with {b}" for a, b in zip(rest[::2], rest[1::2], strict=True)]
        then = f"; in turn, {listing(later, len(later))}" if later else ", so they are one tile"
        return Words(_text(f"{first} can only pair with {partner}{then}"), cells, look)

    def region_rule(self, region: int) -> Words:
        """Tell what a region's rule leaves its cells, with any limits on its halves."""
        cells, name = self.setting.regions[region], self.region(region)
        undecided = techniques.undecided(self.notes, region)[0]
        look = f"{name} and the tray" if self.point.argument == "splits" else name
        they, filled, limit = list(cells), "", self._limit(len(undecided))
        if self.finding.broken and (fault := self._plain_fault(region)):
            return Words(_text(fault), cells, look)
        if self.given("same", "different"):
            rule = f"the cells of {name} must {'match' if self.given('same') else 'differ'}"
            total = amount(self.totals(region), self.setting.top * len(cells))
            rule += f" and add up to {total}" if self.given("total") else ""
            reason = _and(rule, self.known(cells))
        elif self.given("total"):
            they, filled = undecided, self.filled(region)
            reason = _and(self.goal(region), self.known(they))
        else:
            they, reason = [], self.known(cells)
            limit = limit.replace("it takes", f"{name} takes")
        end = f"so {self.result(they)}"
        if self.finding.broken:
            end = "that can't be done"
        elif self.given("same") and is_single(left := union(n for _, n in self.finding.numbers)):
            end = f"so they are {'both' if len(cells) == 2 else 'all'} {either(left)}"
        elif len(they) == 1 and not limit and self.setting.rules[region] == "sum":
            reason, end = f"{reason.partition(', and needs')[0]}, {end}", ""
        return Words(_text(reason, limit, filled, end), cells, look)

    def _plain_fault(self, region: int) -> str:
        """Say how a sum is broken, if the numbers that are known show it."""
        cells, name = self.setting.regions[region], self.region(region)
        undecided, totals = techniques.undecided(self.notes, region)
        if self.given("same", "different") or not self.given("total"):
            return ""
        if not undecided and len(cells) == 1:
            return f"{self.known(cells) or self.goal(region)}, which breaks the rule of {name}"
        if not undecided:
            return f"{self.goal(region)}, which breaks its rule"
        if not totals:
            return f"{self.goal(region)}, which is too much"
        if lowest(totals) > self.setting.top * len(undecided):
            return f"{self.goal(region)}, but no half is above {self.setting.top}"
        return ""

    splits = region_rule

    def _limit(self, undecided: int) -> str:
        """Say which halves a region can't have as many of as it might want."""
        supplies = sorted(self.given("supply"), key=lambda fact: fact.numbers)
        if not supplies or self.point.argument != "splits":
            return "".join(f"it takes {self.share(fact)}" for fact in supplies)
        self.terms["spare"] = _SPARE
        if self.given("same") and undecided > 1:
            others = members(self.every ^ union(fact.numbers for fact in supplies))
            if 0 < len(others) < 4 and all(self.notes.spare()[n] >= undecided for n in others):
                plenty = listing(f"{n}s" for n in others)
                return f"in the tray, only the {plenty} have {in_words(undecided)} to spare"
            scarce = listing((f"{highest(fact.numbers)}s" for fact in supplies), 20, "or")
            return f"the tray can't spare {in_words(undecided)} {scarce}"
        lacks = []
        if none := union(fact.numbers for fact in supplies if not fact.amount):
            lacks.append(f"no {either(none)}")
        if few := [halves(fact.amount, fact.numbers) for fact in supplies if fact.amount]:
            lacks.append(f"only {listing(few, 20)}")
        return f"the tray can spare {_and(*lacks)}"

    def only_tile(self, cell: int) -> Words:
        way, name, pairs = self.finding.laid, self.showing(cell), self.notes.pairs_at(cell)
        if not pairs:
            return self.last_partner(cell)
        cells, look = self._around(cell)
        aside = self.aside(pairs)
        if not way:
            reason = f"{name} must pair with {self.partners(cell, pairs)}"
            return Words(_text(f"{reason}, but no tile left fits{aside}"), cells, look)
        tile, partner = self.tile(way.turn), self.partners(cell, [way.pair])
        if rest := [pair for pair in pairs if pair != way.pair]:
            barred, aside = self.aside(rest, with_reserved=False), self.aside([way.pair])
            reason = (
                f"no tile left fits {name} with {self.partners(cell, rest)}{barred}. "
                f"With {partner}, only the {tile} fits{aside}"
            )
        elif self.notes.bare.bit_count() == 2:
            reason = f"the last tile, the {tile}, must cover {name} and {partner}{aside}"
        else:
            reason = f"{name} must pair with {partner}, and only the {tile} fits{aside}"
        question = f"There is only one way to cover {self.cells([cell])}. Which tile is it?"
        return Words(_text(reason, self.move(is_named=not aside)), cells, look, question)

    def _around(self, cell: int) -> tuple[list[int], str]:
        """Return the cells that bear on covering one, and where to look."""
        cells = [cell, *(self.other(pair, cell) for pair in self.notes.pairs_at(cell))]
        return cells, f"which tiles can cover {self.cells([cell])}"

    def _room(self, tile: int) -> tuple[str, list[int], list[int]]:
        """Say what a tile needs and where it can't have that. Add the pairs left, and all cells."""
        notes, setting, name = self.notes, self.setting, self.setting.tiles[tile]
        pairs = [
            p for f in self.given("places") if name in f.tiles and not f.cells for p in f.pairs
        ]
        left = [pair for pair in pairs if notes.fits(pair) & setting.turns_of[tile]]
        if self.point.argument == "no_place":
            left = list(self.point.facts[0].pairs)
        needs = f"both be {name.low}" if name.low == name.high else f"be {name.low} and {name.high}"
        subject = f"the {name}" if notes.tray[tile] == 1 else f"each {name}"
        reason = f"{subject} needs two neighbours that can {needs}"
        if tile in notes.held:
            reason += f", one of them {self.cells([notes.held[tile]])}"
        bars = {
            setting.inside[pair]: demand
            for pair in pairs
            if pair not in left and (demand := self.demand_on(pair, "there"))
        }
        clauses = []
        for region, demand in bars.items():
            inside = [pair for pair in pairs if pair not in left and setting.inside[pair] == region]
            region_name = self.region(region or 0)
            if len({self.demand_on(pair, "there") for pair in inside}) > 1:
                clauses.append(f"inside {region_name}, which could then not make its total")
            elif len(inside) > 1 and demand.startswith(region_name):
                asks = demand.removeprefix(region_name).removesuffix(" there")
                clauses.append(f"inside {region_name}, which{asks}")
            else:
                clauses.append(f"on {self.pairs(inside)}, as {demand}")
        if self.is_brief and clauses:
            clauses = ["where it would break a region's rule"]
        reason += f". It can't lie {'; nor '.join(clauses)}" if clauses else ""
        reason += (
            f". Also, {listing(self.reserved(), 1 if self.is_brief else 6)}"
            if self.reserved()
            else ""
        )
        cells = [cell for pair in [*left, *pairs] for cell in setting.pairs[pair]]
        return reason, left, cells or list(members(notes.bare))

    def only_place(self, tile: int) -> Words:
        name, (reason, left, cells) = self.setting.tiles[tile], self._room(tile)
        look, where = f"where the {name} can go", self.pairs(left, "and")
        if not (way := self.finding.laid):
            end = f"only {where} will do, which is too few" if left else "no place is left for it"
            return Words(_text(reason, end), cells, look)
        question = f"There is just enough room for the {name}. Where?"
        move = self.move(is_named=left == [way.pair])
        return Words(_text(reason, f"only {where} will do", move), cells, look, question)

    def no_place(self, tile: int) -> Words:
        reason, _, cells = self._room(tile)
        return Words(_text(reason), cells, f"where the {self.setting.tiles[tile]} can go")

    def tile_home(self, tile: int) -> Words:
        name, (reason, left, cells) = self.setting.tiles[tile], self._room(tile)
        shared = [c for c in set(cells) if all(c in self.setting.pairs[pair] for pair in left)]
        end = _and(f"so it covers {self.cells(shared)}", self.result())
        text = _text(reason, f"only {self.pairs(left)} will do", end)
        return Words(text, cells, f"where the {name} can go")

    def doubles(self, region: int) -> Words:
        name, struck = self.region(region), self.finding.struck
        cells = sorted({cell for pair in struck for cell in self.setting.pairs[pair]})
        reason = f"no tile left fits inside {name}"
        if self.given("same"):
            none = (
                "none that fits is free" if self.given("shows", "places") else "the tray has none"
            )
            reason = f"a tile inside {name} would be a double, and {none}"
        elif self.given("different"):
            reason = f"a tile inside {name} can't be a double, and no other fits"
        causes = [*filter(None, [self.known(self.setting.regions[region])]), *self.reserved()]
        reason += f", as {listing(causes, 1 if self.is_brief else 6)}" if causes else ""
        return Words(_text(reason, f"so no tile lies on {self.pairs(struck)}"), cells, name)

    def no_fit(self, pair: int) -> Words:
        cells = self.setting.pairs[pair]
        reason = f"no tile left fits {' with '.join(map(self.showing, cells))}{self.aside([pair])}"
        text = _text(reason, "so they are not one tile")
        return Words(text, cells, f"whether a tile fits {self.pair(pair)}")

    def fitting_tiles(self, cell: int) -> Words:
        pairs, (cells, look) = self.notes.pairs_at(cell), self._around(cell)
        reason = f"{self.showing(cell)} must pair with {self.partners(cell, pairs)}"
        lost = (
            f"{either(self.notes.can[c] ^ can)} on {self.cells([c])}"
            for c, can in self.finding.numbers
        )
        fit = f"no tile left fits there with {listing(lost, word='or')}"
        if len(set(map(self.tile, members(self.fitting(pairs))))) <= 3 and self._uses_all(cells):
            fit = f"only the {self.tiles(self.fitting(pairs), 'or')} fits"
        return Words(_text(reason, fit + self.aside(pairs), f"so {self.result()}"), cells, look)

    def _uses_all(self, cells: Sequence[int]) -> bool:
        """Say whether the premises have all that the notes know about covering these cells."""
        notes, pairs = self.notes, self.notes.pairs_at(cells[0])
        tray = union(turns for turns, n in zip(self.setting.turns_of, notes.tray, strict=True) if n)
        fitting = (
            self.setting.fitting(*(self.can[c] for c in self.setting.pairs[p])) for p in pairs
        )
        return union(fitting) & tray == self.fitting(pairs)

    def tile_needed(self, cell: int) -> Words:
        pairs, (cells, look) = self.notes.pairs_at(cell), self._around(cell)
        reason = (
            f"only the {self.tiles(self.fitting(pairs))} can cover {self.showing(cell)} "
            f"with {self.partners(cell, pairs)}{self.aside(pairs)}"
        )
        end = _and("it can't be used elsewhere" * bool(self.point.facts), self.result())
        return Words(_text(reason, f"so {end}"), cells, look)

    def _rationed(self, *, is_shortage: bool = False) -> str:
        """Say what follows from a count of halves."""
        kind, region_of = self.point.subject, self.setting.region_of
        start, clauses = "so", [self.result()]
        if is_shortage and self.finding.numbers:
            takes = self.takes(Fact("supply", members(self.notes.bare), kind)).values()
            if techniques.halves_of(self.notes, kind) > sum(map(lowest, takes)):
                regions = dict.fromkeys(region_of[cell] for cell, _ in self.finding.numbers)
                names = listing(map(self.region, regions), 2, "or")
                if len(regions) > 1:
                    firsts = (self.setting.regions[region][0] for region in regions)
                    names = f"the = region at {self.cells(firsts, 'or')}"
                start = f"too few are left to fill {names}, so"
                clauses = [self.result([c for r in regions for c in self.setting.regions[r]])]
            elif len(self.finding.numbers) > 2:
                clauses = [f"no {'other ' * any(map(lowest, takes))}cell can be {either(kind)}"]
        for fact in self.point.facts:
            clauses.append(f"{self.region(region_of[fact.cells[0]])} takes {self.share(fact)}")
        return f"{start} {_and(*clauses)}"

    def halves_needed(self, kind: int) -> Words:
        have = techniques.halves_of(self.notes, kind)
        shares, cells = self.shares(kind, is_room=False)
        reason = f"the tray has {'only ' if 0 < have < 5 else ''}{halves(have, kind)}"
        reason += f", and the board needs {shares}" if shares else ""
        end = "there are too few" if self.finding.broken else self._rationed(is_shortage=True)
        look = f"how many halves in the tray show {either(kind)}"
        return Words(_text(reason, end), cells or self._changed(), look)

    def halves_placed(self, kind: int) -> Words:
        have = techniques.halves_of(self.notes, kind)
        shares, cells = self.shares(kind, is_room=True)
        room = f"there is room only for {shares}" if shares else "no cell for that"
        if shares.startswith(("one at", "one each at")):
            room = f"only {self.cells(cells)} can be {either(kind)}"
        reason = f"the tray has {halves(have, kind)} to place, and {room}"
        end = "that is too little room" if self.finding.broken else self._rationed()
        look = f"where the halves that show {either(kind)} can go"
        return Words(_text(reason, end), cells or self._changed(), look)

    def _changed(self) -> Sequence[int]:
        cells = [cell for fact in (*self.point.shown(), *self.point.facts) for cell in fact.cells]
        return cells or members(self.notes.bare)

    def parity(self, pair: int) -> Words:
        facts = self.given("partners")
        cells = [fact.cells[0] for fact in facts]
        near = {self.other(p, f.cells[0]) for f in facts for p in f.pairs} - {
            *self.setting.pairs[pair]
        }
        area = members(self.setting.cut_off(self.notes.live)[pair])
        reason = f"a tile on {self.pair(pair)} would "
        if not near:
            reason += f"leave {self.cells(cells)} with no partner"
        elif len(area) % 2 and len(cells) > 2:
            reason += f"cut off an odd area, the {len(area)} cells around {self.cells(area[:1])}"
            cells = list(area)
        else:
            left = self.cells(near) if len(near) < 4 else f"{in_words(len(near))} neighbours"
            reason += f"leave {self.cells(cells)} only {left} to pair with"
        text = _text(reason, "so no tile lies there")
        return Words(text, cells, f"what a tile on {self.pair(pair)} would cut off")

    def total(self, region: int) -> Words:
        notes, pips = self.notes, techniques.pips_in_tray(self.notes)
        wide = Fact("total", members(notes.bare), amount=pips, sign="=")
        if wide not in self.point.premises:
            return self.region_rule(region)
        takes = self.takes(wide)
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
        is_whole = len(cells) == len(self.setting.regions[region]) > 1
        name = self.region(region) if is_whole else self.cells(cells)
        reason = f"the tray has {pips} pips, and the empty cells outside {name} take {taken}"
        end = f"that leaves {left} for {'it' if is_whole or len(cells) == 1 else 'them'}"
        if pips < least:
            end = "that is too many"
        elif self.finding.broken:
            needs = amount(own, self.setting.top * len(cells))
            end += f", where {needs} would be needed"
        elif self.finding.numbers:
            end += f", so {self.result()}"
        return Words(_text(reason, end), cells, "the total of the pips in the tray")

    def what_if(self, guess: trials.Guess, length: int) -> Words:
        fails = "that fails at once" if length == 1 else f"that fails in {in_words(length)} steps"
        match guess:
            case trials.EitherWay(way, cell):
                return self._either_way(way, cell, fails)
            case trials.Shows(cell, number):
                start, end = f"suppose {self.cells([cell])} is {number}", self.result()
                cells = [cell]
            case trials.OneTile(pair):
                start, end = f"suppose {self.pair(pair)} is one tile", "it is not"
                cells = list(self.setting.pairs[pair])
        return Words(
            _text(start, f"{fails}, so {end}"), cells, f"what {self.cells(cells)} could be"
        )

    def _either_way(self, way: Way, cell: int | None, fails: str) -> Words:
        tile, pairs = f"the {self.tile(way.turn)}", [way.pair]
        pairs += [self.finding.laid.pair] if self.finding.laid else []
        if cell is None:
            subject, two = tile, "fits in just two ways"
            reason = f"{self._room(self.setting.tile_of[way.turn])[0]}. That leaves two ways"
        else:
            subject, two = self.cells([cell]), "can be covered in just two ways"
            near = self.notes.pairs_at(cell)
            reason = (
                f"{self.showing(cell)} pairs with {self.partners(cell, near)} in just two ways, "
                f"by the {self.tiles(self.fitting(near), 'or')}{self.aside(near)}"
            )
        if self.is_brief:
            reason = f"{subject} {two}"
        text = _text(reason, f"suppose {tile} lies {self.way(way)}", f"{fails}, so {self.move()}")
        question = _text(f"{subject} {two}, and one of them soon fails") + " Which?"
        look = f"the two ways to {'lay' if cell is None else 'cover'} {subject}"
        return Words(text, [c for pair in pairs for c in self.setting.pairs[pair]], look, question)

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

    def in_short(self, words: Words) -> Words:
        """Give only the outcome, where even the brief words for an indivisible point are long."""
        end = self.move() or self.result() or "so this can't be finished" * self.finding.broken
        if self.finding.struck:
            end = f"no tile lies on {self.pairs(self.finding.struck)}"
        return words._replace(text=_text(f"look at {words.look}", end))
