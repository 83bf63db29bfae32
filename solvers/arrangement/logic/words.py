"""Reasons as steps, in words that a pupil can check against the board."""

from collections.abc import Iterable

from dominolab.errors import listing, sentence
from dominolab.puzzles.tilings.arrangement.conditions import cells_of
from dominolab.puzzles.tilings.arrangement.puzzle import Arrangement
from dominolab.puzzles.tilings.arrangement.terms import Joined, Shown, cells_in
from dominolab.puzzles.tilings.board import cell_name, domino_name
from dominolab.puzzles.tilings.moves import BoardMove, Lay, Lift
from dominolab.solvers.arrangement.logic.ladder import Supposition
from dominolab.solvers.arrangement.logic.names import PlaceNames, blank_name, stated
from dominolab.solvers.arrangement.logic.notes import ANY, NO, YES, BlankNotes, Blanks
from dominolab.solvers.arrangement.logic.readings import RuleInWords
from dominolab.solvers.arrangement.logic.reasons import LinkInContext, Reason, SearchProof
from dominolab.solvers.arrangement.logic.techniques import (
    FIENDISH,
    TRIVIAL,
    AllDifferent,
    Narrower,
    NoTile,
    OneRule,
    OnlyPartner,
    OnlyPlace,
    TileForRule,
    TilesLeft,
    ways_on,
)
from dominolab.solvers.grades import GRADES
from dominolab.solvers.tilings.steps import Step
from dominolab.tiles import Tile

_MOST_WORDS = 49  # in a step
_TILES_NAMED = 5


class StepWording:
    """Words for the reasons about a `puzzle`. If it `had_aim`, its last rule stands for that."""

    def __init__(self, puzzle: Arrangement, sheet: Blanks, had_aim: bool) -> None:
        self._puzzle, self._sheet, self._names = puzzle, sheet, PlaceNames(puzzle, had_aim)

    def steps(self, reason: Reason) -> tuple[Step, ...]:
        """Return the steps of a reason, the last of which lays its tile."""
        proved = [self._proved(reason.proof, reason)] if reason.proof else []
        return (*map(self.step, reason.inferences), *proved, self._laying(reason))

    def look(self, reason: Reason) -> str:
        """Say where a reason begins."""
        subject = cell_name(self._sheet.domino(reason.place)[0])
        if reason.inferences:
            technique, blank, _ = reason.inferences[0].link
            subject = blank_name(self._sheet.blanks[blank])
            if technique.condition:
                subject = self._names.subject(technique.condition)
            elif isinstance(technique, OnlyPartner):
                subject = cell_name(self._sheet.cell(technique.cell))
        return f"Look at {subject}."

    def step(self, inference: LinkInContext) -> Step:
        (technique, at, options), notes = inference.link, inference.before
        blank, condition = self._sheet.blanks[at], technique.condition
        cells, terms = {*cells_in(blank), *(cells_of(condition) if condition else ())}, []
        rule = technique.rule if isinstance(technique, TileForRule) else technique
        if isinstance(rule, OneRule | AllDifferent):
            premise = RuleInWords(rule, notes, self._names)
            start = premise.text
            terms = [self._names.legend(rule.condition)] if premise.cites else []
            if isinstance(technique, TileForRule):
                place = domino_name(self._sheet.domino(technique.place))
                start += f". Of the tiles left, {_only(technique.ways(notes))} does that at {place}"
        else:
            start = self._about_tiles(technique, notes, bool(options))
        end = f", so {stated(blank, options)}" if options else ": that is impossible"
        text = f"{start}{self._notes_used(inference)}{end}"
        if len(text.split()) > _MOST_WORDS:
            text = f"{start}, given the notes so far{end}"
        is_place, is_cell = isinstance(blank, Joined), isinstance(blank, Shown) and bool(options)
        return Step(
            GRADES[inference.level],
            _sentence(text),
            tuple(sorted(cells)),
            laid=self._sheet.domino(at) if is_place and options == YES else None,
            struck=(self._sheet.domino(at),) if is_place and options == NO else (),
            rule=technique.name,
            numbers=((self._sheet.cell(at), tuple(map(int, options))),) if is_cell else (),
            trial=tuple(map(self.step, inference.trial)),
            terms=tuple(terms),
        )

    def _about_tiles(self, technique: Narrower, notes: BlankNotes, holds: bool) -> str:
        """Return the premise of a technique that cites no rule, and `holds` or finds a fault."""
        sheet = self._sheet
        match technique:
            case OnlyPartner(cell=cell):
                partners = "only one neighbour" if holds else "no neighbour"
                return f"{cell_name(sheet.cell(cell))} has {partners} left to pair with"
            case NoTile(place=place):
                name = domino_name(sheet.domino(place))
                fitting = f"the tile at {name}" if notes.options[place] == YES else name
                if any(map(notes.is_open, sheet.halves[place])):
                    return f"no tile that is left fits as {fitting}"
                return f"{fitting} would be a {Tile.of(*notes.numbers_on(place))}, and none is left"
            case TilesLeft(cell=cell):
                ways = (way for place in notes.open_places(cell) for way in ways_on(notes, place))
                tiles, name = {Tile.of(*way) for way in ways}, cell_name(sheet.cell(cell))
                if len(tiles) > _TILES_NAMED:
                    return f"{name} takes its number from a tile that is left and fits there"
                return f"of the tiles left, {_only(tiles)} can cover {name}"
            case OnlyPlace(tile=tile):
                places = (blank for blank in technique.find(notes) if blank in sheet.halves)
                where = f"only at {domino_name(sheet.domino(next(places)))}" if holds else "nowhere"
                return f"every tile is needed, and the {tile} fits {where}"
        assert isinstance(technique, Supposition)
        supposed = stated(sheet.blanks[technique.blank], technique.supposed)
        return f"if {supposed}, the steps below lead to a contradiction"

    def _notes_used(self, inference: LinkInContext) -> str:
        """Recall the notes without which a technique would find less."""
        (technique, blank, options), sheet = inference.link, self._sheet
        if isinstance(technique, Supposition | OnlyPlace):
            return ""
        notes, used = inference.before.copy(), []
        for other in (each for each in technique.watched if each < sheet.box):
            noted, first = notes.options[other], sheet.first_options[other]
            if len(noted) > 1 and noted != first and noted is not ANY:
                notes.options[other] = first
                if technique.find(notes).get(blank) != options:
                    notes.options[other] = noted
                    used.append(stated(sheet.blanks[other], noted))
        return f". We know that {listing(used, 12)}" if used else ""

    def _proved(self, proof: SearchProof, reason: Reason) -> Step:
        sheet, conditions = self._sheet, proof.conditions
        numbers = [(sheet.cell(at), (n,)) for at, n in proof.fact.items() if at != reason.place]
        place = sheet.domino(reason.place) if reason.place in proof.fact else None
        cell, (number,) = numbers[0]
        found = _tile_at(reason, sheet) if place else f"{number} at {cell_name(cell)}"
        for most in 12, 8, 5, 2, 0:  # of the places to name
            kept = f" that keeps {self._names.conditions(conditions, most)}" if conditions else ""
            text = f"A search shows that every layout{kept} has {found}."
            if len(text.split()) <= _MOST_WORDS:
                break
        return Step(
            GRADES[FIENDISH],
            text,
            tuple(sorted({*dict(numbers), *(c for each in conditions for c in cells_of(each))})),
            laid=place,
            rule="search",
            numbers=tuple(numbers),
            terms=tuple(dict.fromkeys(map(self._names.legend, conditions))),
        )

    def _laying(self, reason: Reason) -> Step:
        place, (a, b) = self._sheet.domino(reason.place), reason.numbers
        lifts: list[BoardMove] = [Lift(place[0])] if place in self._puzzle.placed else []
        text = f"{domino_name(place)} is one tile and shows {a} and {b}, so lay the {a}-{b} there."
        if reason.is_choice:
            text = f"One solution has {_tile_at(reason, self._sheet)}."
        elif reason.proof or len(self._puzzle.statement.numbers) == 1:
            text = f"Lay {_tile_at(reason, self._sheet)}."
        return Step(
            GRADES[TRIVIAL],
            text,
            place,
            laid=place,
            rule="choice" if reason.is_choice else "lay",
            numbers=((place[0], (a,)), (place[1], (b,))),
            choice=reason.is_choice,
            moves=(*lifts, Lay(place, reason.numbers)),
        )


def _tile_at(reason: Reason, sheet: Blanks) -> str:
    a, b = reason.numbers
    tile = "a tile" if [*sheet.demands.pool] == [Tile(0, 0)] else f"the {a}-{b}"
    return f"{tile} at {domino_name(sheet.domino(reason.place))}"


def _only(ways: Iterable[tuple[int, int]]) -> str:
    tiles = sorted({Tile.of(*way) for way in ways})
    return f"only the {listing(tiles, _TILES_NAMED, 'or')}" if tiles else "none"


def _sentence(clause: str) -> str:
    """A cell's name keeps its small letter."""
    return f"{clause}." if clause[1].isdecimal() else sentence(clause)
