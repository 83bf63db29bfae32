"""What each use of a technique relies on, and how it parts into points of one idea each.

A technique only names the facts that may bear on it. A search then drops all that it can.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from dominolab.bits import highest, is_single, lowest, members, span, union
from dominolab.solvers.pips.logic import techniques
from dominolab.solvers.pips.logic.facts import Doubt, Fact, doubts_of, needed
from dominolab.solvers.pips.logic.notes import Finding, Notes, Way
from dominolab.solvers.tilings.premises import Sign

_SIGNS: dict[str, Sign] = {"sum": "=", "less": "<", "greater": ">"}


class Point(NamedTuple):
    """One thing to say. The `argument` is the name of a technique, and of its wording. It makes
    the `finding` and any further `facts` from the `premises`, which hold in the `notes`."""

    argument: str
    subject: int
    notes: Notes
    finding: Finding
    premises: tuple[Fact, ...]
    facts: tuple[Fact, ...] = ()

    def shown(self) -> list[Fact]:
        """Say what each narrowed cell must show, or only what it can't, whichever is plainer."""
        notes, numbers = self.notes, self.finding.numbers
        lost, left = {notes.can[c] ^ can for c, can in numbers}, {can for _, can in numbers}
        found = []
        for cell, can in numbers:
            gone = notes.can[cell] ^ can
            is_loss = len(lost) < len(left) or gone.bit_count() < can.bit_count() > 2
            found.append(
                Fact("shows", (cell,), span(0, notes.setting.top) ^ gone if is_loss else can)
            )
        return found

    def cut_down(self, refuted: Way | None = None) -> "Point":
        """Keep only the premises that are needed, if no tile lies in the `refuted` way."""
        setting, finding = self.notes.setting, self.finding
        doubts = [d for fact in (*self.shown(), *self.facts) for d in doubts_of(fact, setting)]
        doubts += [Doubt((Fact("laid", pairs=(pair,)),)) for pair in finding.struck]
        if finding.laid:
            ways = filter(None, (finding.laid, refuted))
            doubts.append(Doubt(barred=tuple((pair, setting.turns[turn]) for pair, turn in ways)))
        return self._replace(premises=needed(self.premises, doubts or [Doubt()], setting))


def points_of(argument: str, subject: int, notes: Notes, finding: Finding) -> Iterator[Point]:
    """Yield the points that one use of a technique makes, with all that may bear on them."""
    if argument in ("halves_needed", "halves_placed"):
        yield from _counting(argument, subject, notes, finding)
        return
    premises = tuple(GROUNDS[argument](notes, subject))
    facts: tuple[Fact, ...] = (_held(notes, *finding.held),) if finding.held else ()
    if finding.totals and len(notes.setting.regions[subject]) > 1:
        known, after = rules_of(notes, subject), notes.after(Finding(totals=finding.totals))
        facts = tuple(each for each in rules_of(after, subject) if each not in known)
        if facts:
            yield Point(argument, subject, notes, Finding(), premises, facts)
        if finding.numbers:
            yield from points_of("region_rule", subject, after, Finding(finding.numbers))
    else:
        yield Point(argument, subject, notes, finding, premises, facts)


def parted(point: Point) -> list[Point]:
    """Return smaller points that together make this one, or none if it can't be parted."""
    argument, subject, notes, finding, premises, facts = point
    pairs = notes.pairs_at(subject) if argument == "only_tile" else ()
    if len(pairs) > 1 and (dead := [pair for pair in pairs if not notes.fits(pair)]):
        struck = Finding(struck=(dead[0],))
        return [
            *points_of("no_fit", dead[0], notes, struck),
            *points_of(argument, subject, notes.after(struck), finding),
        ]
    if argument in ("only_place", "tile_home") and (lemma := _fewer_places(point)):
        tiles = lemma.facts[0].tiles
        rest = [each for each in premises if (each.kind, each.tiles) != ("places", tiles)]
        return [lemma, point._replace(premises=(*rest, *lemma.facts))]
    like = defaultdict(list)  # the cells of a region that lose the same numbers stay together
    for cell, can in finding.numbers:
        group = cell if argument == "fitting_tiles" else notes.setting.region_of[cell]
        like[group, notes.can[cell] ^ can].append((cell, can))
    parts: list[tuple[Finding, tuple[Fact, ...]]] = [
        *((Finding(), (fact,)) for fact in facts),
        *((Finding(struck=(pair,)), ()) for pair in finding.struck),
        *((Finding(tuple(numbers)), ()) for numbers in like.values()),
    ]
    if len(parts) < 2:
        return []
    return [
        point._replace(
            finding=Finding(
                tuple(each for part, _ in half for each in part.numbers),
                tuple(each for part, _ in half for each in part.struck),
            ),
            facts=tuple(each for _, more in half for each in more),
        )
        for half in (parts[: len(parts) // 2], parts[len(parts) // 2 :])
    ]


def _fewer_places(point: Point) -> Point | None:
    """Return the point that a tile can't lie inside one region, if it has other bars too."""
    notes, setting = point.notes, point.notes.setting
    tile, own = setting.tiles[point.subject], setting.turns_of[point.subject]
    places = next((f for f in point.premises if f.kind == "places" and tile in f.tiles), None)
    if not places or len(places.tiles) > 1:
        return None
    barred = [pair for pair in places.pairs if not notes.fits(pair) & own]
    if len(bars := {setting.inside[pair] for pair in barred}) < 2:
        return None
    bar = min(region for region in bars if region is not None)
    left = tuple(p for p in places.pairs if p not in barred or setting.inside[p] != bar)
    return point._replace(
        argument="no_place", finding=Finding(), facts=(places._replace(pairs=left),)
    )


def _counting(argument: str, kind: int, notes: Notes, finding: Finding) -> Iterator[Point]:
    """Count the halves of a kind, and then see what each region can do with its share. Too little
    room for one kind is a shortage of all the others."""
    setting = notes.setting
    scarce = kind if argument == "halves_needed" else span(0, setting.top) ^ kind
    supply = Fact("supply", members(notes.bare), scarce, amount=techniques.halves_of(notes, scarce))
    premises = (*_everywhere(notes), supply)
    if finding.broken:
        yield Point(argument, kind, notes, finding, premises)
        return
    least = [
        lowest(counts) if scarce == kind else len(part[1]) - highest(counts)
        for part, counts in zip(notes.parts(), techniques.demands(notes, kind), strict=True)
    ]
    left, direct, shares = dict(finding.numbers), [], {}
    for (region, bare, *_), count in zip(notes.parts(), least, strict=True):
        if left.keys().isdisjoint(bare):
            continue
        most = count + supply.amount - sum(least)
        if most and not (scarce == kind and setting.rules[region] == "equals"):
            shares[region] = Fact("supply", bare, scarce, amount=most)
        else:
            direct += [(c, notes.can[c] & ~scarce) for c in bare if notes.can[c] & scarce]
    first = Finding(tuple(direct))
    yield Point(argument, kind, notes, first, premises, tuple(shares.values()))
    notes = notes.after(first)
    for region, cells in enumerate(setting.regions):
        if rest := tuple((c, left[c]) for c in cells if left.get(c, notes.can[c]) != notes.can[c]):
            share = [shares[region]] if region in shares else []
            yield Point(
                "region_rule", region, notes, Finding(rest), (*_region(notes, region), *share)
            )


def rules_of(notes: Notes, region: int) -> list[Fact]:
    """Return a region's rule, and any narrower limits that have been found for its total."""
    setting = notes.setting
    cells, rule, totals = setting.regions[region], setting.rules[region], notes.totals[region]
    every = span(0, setting.top * len(cells))
    if rule in _SIGNS:
        target = setting.puzzle.regions[region].target or 0
        own = Fact("total", cells, amount=target, sign=_SIGNS[rule])
        every &= own.amounts
    elif rule == "free":
        return []
    else:
        own = Fact("same" if rule == "equals" else "different", cells)
    if totals == every:
        return [own]
    if is_single(totals):
        return [Fact("total", cells, amount=highest(totals), sign="="), own]
    above = Fact("total", cells, amount=lowest(totals) - 1, sign=">")
    below = Fact("total", cells, amount=highest(totals) + 1, sign="<")
    return [*(each for each in (above, below) if every & ~each.amounts), own]


def _shows(notes: Notes, cells: Iterable[int]) -> list[Fact]:
    """Say what the cells can show. Those with the most numbers come first, to be dropped first."""
    every = span(0, notes.setting.top)
    facts = [Fact("shows", (c,), notes.can[c]) for c in cells if notes.can[c] != every]
    return sorted(facts, key=lambda fact: -fact.numbers.bit_count())


def _region(notes: Notes, region: int) -> list[Fact]:
    return [*_shows(notes, notes.setting.regions[region]), *rules_of(notes, region)]


def _everywhere(notes: Notes) -> list[Fact]:
    """Return what is known of each region with bare cells."""
    return [
        fact
        for region, bare, *_ in notes.parts()
        for fact in (
            _region(notes, region)
            if len(notes.setting.regions[region]) > 1
            else _shows(notes, bare)
        )
    ]


def partners(notes: Notes, cell: int) -> Fact:
    return Fact("partners", (cell,), pairs=notes.pairs_at(cell))


def _held(notes: Notes, tile: int, cell: int) -> Fact:
    return Fact("places", (cell,), tiles=(notes.setting.tiles[tile],), pairs=notes.pairs_at(cell))


def _on_pairs(notes: Notes, pairs: Sequence[int], tile: int | None = None) -> list[Fact]:
    """Return what may keep a tile, or by default any tile, off these pairs."""
    setting = notes.setting
    cells = dict.fromkeys(cell for pair in pairs for cell in setting.pairs[pair])
    turns = union(setting.fitting(*(notes.can[c] for c in setting.pairs[p])) for p in pairs)
    held = {
        other: cell
        for other, cell in notes.held.items()
        if other != tile and (cell in cells or (tile is None and turns & setting.turns_of[other]))
    }
    regions = dict.fromkeys(r for pair in pairs if (r := setting.inside[pair]) is not None)
    facts = [_held(notes, *each) for each in held.items()]
    facts += [fact for region in regions for fact in rules_of(notes, region)]
    facts += _shows(notes, (c for r in regions for c in setting.regions[r] if c not in cells))
    facts += _shows(notes, cells)
    if tile is None:
        tray = [each for each, n in zip(setting.tiles, notes.tray, strict=True) for _ in range(n)]
        facts.append(Fact("tiles", tuple({*cells, *held.values()}), tiles=tuple(tray)))
    return facts


def covering(notes: Notes, cell: int) -> list[Fact]:
    """Return what bears on the ways to cover a cell."""
    return [*_on_pairs(notes, notes.pairs_at(cell)), partners(notes, cell)]


def placing(notes: Notes, tile: int) -> list[Fact]:
    """Return what bears on the ways to lay a tile, on cells that can show its numbers."""
    setting, cell = notes.setting, notes.held.get(tile)
    pairs = tuple(
        pair
        for pair in (members(notes.live) if cell is None else notes.pairs_at(cell))
        if setting.fitting(*(notes.can[c] for c in setting.pairs[pair])) & setting.turns_of[tile]
    )
    places = Fact("places", tiles=(setting.tiles[tile],) * notes.tray[tile], pairs=pairs)
    return [*_on_pairs(notes, pairs, tile), places]


def _doubles(notes: Notes, region: int) -> list[Fact]:
    inside = (pair for pair in members(notes.live) if notes.setting.inside[pair] == region)
    return _on_pairs(notes, [pair for pair in inside if not notes.fits(pair)])


def _splits(notes: Notes, region: int) -> list[Fact]:
    cells, spare = tuple(techniques.undecided(notes, region)[0]), notes.spare()
    supplies = [
        Fact("supply", cells, 1 << n, amount=max(spare[n], 0))
        for n in members(union(notes.can[cell] for cell in cells))
        if spare[n] < (1 if notes.setting.rules[region] == "unequal" else len(cells))
    ]
    return [*sorted(supplies, key=lambda fact: -fact.amount), *_region(notes, region)]


def _parity(notes: Notes, pair: int) -> list[Fact]:
    """The cells of the area's commoner colour on a chessboard can't all have partners."""
    area, cells = members(notes.setting.cut_off(notes.live)[pair]), notes.setting.cells
    colours = ([cell for cell in area if sum(cells[cell]) % 2 == colour] for colour in (0, 1))
    return [partners(notes, cell) for cell in max(colours, key=len)]


def _total(notes: Notes, region: int) -> list[Fact]:
    pips = Fact("total", members(notes.bare), amount=techniques.pips_in_tray(notes), sign="=")
    return [*_everywhere(notes), pips]


GROUNDS: dict[str, Callable[[Notes, int], list[Fact]]] = {
    "last_partner": lambda notes, cell: [partners(notes, cell)],
    "region_rule": _region,
    "only_tile": covering,
    "only_place": placing,
    "doubles": _doubles,
    "no_fit": lambda notes, pair: _on_pairs(notes, [pair]),
    "splits": _splits,
    "tile_needed": covering,
    "parity": _parity,
    "fitting_tiles": covering,
    "tile_home": placing,
    "total": _total,
}
