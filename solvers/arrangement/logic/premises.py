"""The premises of a step: the notes and the rule that its technique can't do without."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, cast

from dominolab.puzzles.tilings.arrangement.conditions import Condition, cells_of
from dominolab.puzzles.tilings.arrangement.terms import Joined, Shared, Shown, cells_in
from dominolab.solvers.arrangement.logic.ladder import Narrowing, Supposition
from dominolab.solvers.arrangement.logic.names import PlaceNames
from dominolab.solvers.arrangement.logic.notes import ANY, NO, YES, BlankNotes, Blanks, Options
from dominolab.solvers.arrangement.logic.techniques import (
    Narrower,
    NoTile,
    OnlyPartner,
    OnlyPlace,
    TileForRule,
    TilesLeft,
    ways_of,
    ways_on,
)
from dominolab.solvers.tilings.premises import Premise


class Grounds(NamedTuple):
    """What a `technique` relies on: the options of the `used` blanks. Its `notes` have forgotten
    all else that it looks at. One that seeks a tile's only place has found that `place`."""

    technique: Narrower
    notes: BlankNotes
    used: tuple[int, ...] = ()
    place: int | None = None

    def leave(self, blank: int) -> Options:
        """Return the options that the technique leaves a blank, from these notes."""
        technique, notes, place = self.technique, self.notes, self.place
        if isinstance(technique, NoTile):
            return NO + YES if ways_on(notes, blank) else NO
        if isinstance(technique, TileForRule):
            place, ways = technique.place, technique.ways(notes)
        elif isinstance(technique, OnlyPlace) and place is not None and blank != place:
            ways = ways_of(notes, place, technique.tile)
        elif isinstance(technique, OnlyPlace):
            return YES
        else:
            found = technique.find(notes)
            return found.get(blank, notes.options[blank]) if all(found.values()) else ()
        side = notes.sheet.halves[place].index(blank)
        return tuple(sorted({way[side] for way in ways}))

    def with_numbers_of(self, whole: BlankNotes) -> "Grounds":
        """Remember again each blank that has one option in the whole notes."""
        notes = self.notes.copy()
        pairs = zip(whole.options, notes.options, strict=True)
        notes.options = [known if len(known) == 1 else own for known, own in pairs]
        return self._replace(notes=notes)

    def without(self, blank: int) -> "Grounds":
        notes = self.notes.copy()
        notes.options[blank] = _anything(notes.sheet, blank)
        return self._replace(notes=notes, used=tuple(at for at in self.used if at != blank))


def grounds_of(links: Sequence[Narrowing], notes: BlankNotes) -> Grounds:
    """Return the grounds for some links of one technique. Each note is forgotten in turn, pencil
    marks first, and is needed if the technique then finds less."""
    technique, sheet, place = links[0].technique, notes.sheet, None
    looked_at: Sequence[int] = technique.watched if technique.condition else ()
    match technique:
        case TileForRule():
            looked_at = technique.rule.watched
        case NoTile():
            looked_at = sheet.halves[technique.place]
        case TilesLeft():
            places = notes.open_places(technique.cell)
            near = (half for each in places for half in sheet.halves[each])
            looked_at = list(dict.fromkeys(near))
        case OnlyPlace() if links[0].options:
            place = next(blank for blank in technique.find(notes) if blank in sheet.halves)
            looked_at = sheet.halves[place]
    known = (at for at in looked_at if notes.options[at] != _anything(sheet, at))
    grounds = Grounds(technique, notes, tuple(sorted(known)), place)
    own = {link.blank for link in links}
    for blank in sorted(grounds.used, key=lambda at: (not notes.is_open(at), at not in own)):
        fewer = grounds.without(blank)
        if all(_follows(link, fewer) for link in links):
            grounds = fewer
    return grounds


def _follows(link: Narrowing, grounds: Grounds) -> bool:
    options = NO if isinstance(link.technique, NoTile) else link.options
    return set(grounds.leave(link.blank)) <= set(options)


def _anything(sheet: Blanks, blank: int) -> Options:
    """Return the options of a blank of which nothing is known."""
    if isinstance(sheet.blanks[blank], Shown):
        return tuple(sorted({*sheet.numbers, *sheet.first_options[blank]}))
    return NO + YES if isinstance(sheet.blanks[blank], Joined) else ANY


def premises_of(grounds: Grounds, names: PlaceNames) -> Iterator[Premise]:
    technique, notes, used, place = grounds
    sheet, left = notes.sheet, tuple(sorted(notes.left))
    if technique.condition:
        yield citing(technique.condition, names)
    match technique:
        case Supposition():
            return
        case OnlyPartner(cell=cell) | TilesLeft(cell=cell):
            places = tuple(map(sheet.domino, notes.open_places(cell)))
            yield Premise("partners", (sheet.cell(cell),), places=places)
            if isinstance(technique, TilesLeft) and places:
                yield Premise("tiles", (sheet.cell(cell),), tiles=left)
        case NoTile(place=at) | TileForRule(place=at):
            yield Premise("tiles", sheet.domino(at)[:1], tiles=left)
            if notes.options[at] == YES:
                yield fact_about(sheet, at, YES)
        case OnlyPlace(tile=tile):
            places = () if place is None else (sheet.domino(place),)
            yield Premise("places", tiles=(tile,), places=places)
    facts = [fact_about(sheet, blank, notes.options[blank]) for blank in used]
    taken = {cell for fact in facts if fact.kind == "laid" for cell in fact.places[0]}
    yield from (f for f in facts if f.kind != "struck" or taken.isdisjoint(f.places[0]))


def citing(condition: Condition, names: PlaceNames) -> Premise:
    return Premise("rule", tuple(cells_of(condition)), count=names.number(condition))


def fact_about(sheet: Blanks, at: int, options: Options) -> Premise:
    """Return the fact that a blank has only these options. A fraction is given as a decimal."""
    blank = sheet.blanks[at]
    numbers = cast("tuple[int, ...]", tuple(int(n) if n % 1 == 0 else float(n) for n in options))
    if isinstance(blank, Shared):
        cells = () if blank.letter else tuple(sorted(set(cells_in(blank.term))))
        return Premise("value", cells, numbers, letter=blank.letter or None)
    if isinstance(blank, Joined):
        return Premise("laid" if options == YES else "struck", places=(blank.domino,))
    return Premise("shows", (blank.cell,), numbers)
