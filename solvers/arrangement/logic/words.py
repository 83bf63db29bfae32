"""Reasons as steps, in words that a pupil can check against the board."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from dominolab.errors import listing, sentence
from dominolab.puzzles.tilings.arrangement.conditions import cells_of
from dominolab.puzzles.tilings.arrangement.puzzle import Arrangement
from dominolab.puzzles.tilings.arrangement.terms import Shown, cells_in
from dominolab.puzzles.tilings.board import Cell, cell_name, domino_name
from dominolab.puzzles.tilings.moves import BoardMove, Lay, Lift
from dominolab.solvers.arrangement.logic.ladder import Narrowing, Supposition
from dominolab.solvers.arrangement.logic.names import PlaceNames, blank_name, stated, values_of
from dominolab.solvers.arrangement.logic.notes import YES, BlankNotes, Blanks, Options
from dominolab.solvers.arrangement.logic.premises import (
    Grounds,
    citing,
    fact_about,
    grounds_of,
    premises_of,
)
from dominolab.solvers.arrangement.logic.readings import RuleInWords
from dominolab.solvers.arrangement.logic.reasons import Finding, LinkInContext, Reason, SearchProof
from dominolab.solvers.arrangement.logic.techniques import (
    FIENDISH,
    TRIVIAL,
    AllDifferent,
    NoTile,
    OneRule,
    OnlyPartner,
    OnlyPlace,
    TileForRule,
    TilesLeft,
    ways_on,
)
from dominolab.solvers.grades import GRADES
from dominolab.solvers.tilings.steps import MOST_WORDS, Step
from dominolab.tiles import Tile

_FAILS = ". That can't work."
_TILES_NAMED = 5
_AT_ONCE = 4  # the most links that one step states


class StepWording:
    """Words for the reasons about a `puzzle`. If it `had_aim`, its last rule stands for that."""

    def __init__(self, puzzle: Arrangement, sheet: Blanks, had_aim: bool) -> None:
        self._puzzle, self._sheet, self._names = puzzle, sheet, PlaceNames(puzzle, had_aim)

    def steps(self, reason: Reason) -> tuple[Step, ...]:
        """Return the steps of a reason, the last of which lays its tile."""
        steps, laying = self.chain(reason.findings), self._laying(reason)
        if not steps or reason.is_choice:
            return (*steps, laying)
        *earlier, last = steps
        if last.rule == OnlyPartner.name:
            text = f"{last.text.split(', so ')[0]}, so lay {_tile_at(reason, self._sheet)}."
            last = replace(last, text=text, premises=(*last.premises, *laying.premises[1:]))
        elif last.rule != "search":
            return (*steps, laying)
        return (*earlier, replace(last, numbers=laying.numbers, moves=laying.moves))

    def chain(self, findings: Iterable[Finding]) -> tuple[Step, ...]:
        """Return a step for each finding, or for each run of them that one argument gives."""
        runs: list[list[LinkInContext] | SearchProof] = []
        for each in findings:
            if isinstance(each, SearchProof):
                runs.append(each)
            elif runs and isinstance(run := runs[-1], list) and _goes_on(run, each.link):
                run.append(each)
            else:
                runs.append([each])
        return tuple(self._step(r) if isinstance(r, list) else self._proved(r) for r in runs)

    def look(self, reason: Reason) -> str:
        """Say where a reason begins."""
        first = reason.findings[0] if reason.findings else None
        if isinstance(first, LinkInContext):
            return f"Look at {self._subject(first.link)}."
        blank = next(iter(first.fact)) if first else reason.place
        return f"Look at {cell_name(next(cells_in(self._sheet.blanks[blank])))}."

    def _subject(self, link: Narrowing) -> str:
        technique = link.technique
        if technique.condition:
            return self._names.subject(technique.condition)
        if isinstance(technique, OnlyPlace):
            return f"the {technique.tile}"
        blank = technique.cell if isinstance(technique, OnlyPartner) else link.blank
        return blank_name(self._sheet.blanks[blank])

    def _step(self, run: Sequence[LinkInContext]) -> Step:
        sheet, (_, before, _, trial) = self._sheet, run[0]
        links = [_plainest(each.link, before) for each in run]
        grounds, technique = grounds_of(links, before), links[0].technique
        premises = tuple(premises_of(grounds, self._names))
        found = {link.blank: link.options for link in links if link.options}
        cells = {cell for each in premises for cell in each.cells}
        cells.update(cell for blank in found for cell in cells_in(sheet.blanks[blank]))
        assumed, terms = tuple[BoardMove, ...](), list[tuple[str, str]]()
        if isinstance(technique, Supposition):
            assumed = tuple(before.marks_for(technique.blank, technique.supposed))
            supposed = self._stated({technique.blank: technique.supposed})
            texts: Iterable[str] = [
                f"Suppose that {supposed}. Step by step, that fails at "
                f"{self._subject(trial[-1].link)}. So {self._stated(found)}."
            ]
        elif isinstance(technique, AllDifferent):
            texts = self._by_rule(grounds, found, terms)
        elif technique.condition:  # a sum reads truly only with all its numbers filled in
            texts = self._by_rule(grounds.with_numbers_of(before), found, terms)
        else:
            texts = self._by_tiles(grounds, found)
        for text in texts:
            if len(text.split()) <= MOST_WORDS:
                break
        step = Step(
            GRADES[max(each.level for each in run)],
            text if text[1].isdecimal() else sentence(text.removesuffix(".")),
            tuple(sorted(cells or self._open_cells(before))),
            rule=technique.name,
            trial=self.chain(trial),
            premises=premises,
            assumed=assumed,
            terms=tuple(terms),
        )
        return self._finding(step, found, before)

    def _open_cells(self, notes: BlankNotes) -> list[Cell]:
        done = {cell for place in notes.filled for cell in self._sheet.domino(place)}
        return [cell for cell in self._sheet.demands.cells if cell not in done]

    def _finding(self, step: Step, found: dict[int, Options], before: BlankNotes) -> Step:
        """Give a step what it finds, as data and as pencil marks."""
        facts = [fact_about(self._sheet, blank, options) for blank, options in found.items()]
        marks = (mark for each in found.items() for mark in before.marks_for(*each))
        return replace(
            step,
            laid=next((fact.places[0] for fact in facts if fact.kind == "laid"), None),
            struck=tuple(fact.places[0] for fact in facts if fact.kind == "struck"),
            numbers=tuple((fact.cells[0], fact.numbers) for fact in facts if fact.kind == "shows"),
            facts=tuple(fact for fact in facts if fact.kind == "value"),
            moves=tuple(dict.fromkeys(marks)),
        )

    def _stated(self, found: dict[int, Options]) -> str:
        return stated({self._sheet.blanks[at]: found[at] for at in found}, self._sheet.numbers)

    def _recalled(self, grounds: Grounds, blanks: Iterable[int]) -> str:
        return self._stated({blank: grounds.notes.options[blank] for blank in blanks})

    def _by_rule(
        self, grounds: Grounds, found: dict[int, Options], terms: list[tuple[str, str]]
    ) -> Iterator[str]:
        """Yield ever shorter texts for a step on a rule. Add the rule to `terms` if it is cited."""
        technique, notes, sheet = grounds.technique, grounds.notes, self._sheet
        rule = technique.rule if isinstance(technique, TileForRule) else technique
        assert isinstance(rule, OneRule | AllDifferent)
        reading, name = RuleInWords(rule, notes, self._names), self._names.rule(rule.condition)
        start, end = reading.text, f", so {self._stated(found)}." if found else _FAILS
        is_bare = bool(found) and len(rule.watched) == 1
        if reading.cites or is_bare:
            terms.append(self._names.legend(rule.condition))
        if is_bare and not grounds.used:
            yield f"by {name}, {self._stated(found)}."
        if isinstance(technique, TileForRule):
            place = domino_name(sheet.domino(technique.place))
            start += f". Of the tiles left, {_only(technique.ways(notes))} does that at {place}"
        noted = [] if reading.has_notes else [at for at in grounds.used if notes.is_open(at)]
        if noted == [*found] and len(noted) == 1 and technique is rule:
            (blank,), loose = noted, grounds.without(noted[0])
            if (alone := loose.leave(blank)) != loose.notes.options[blank]:
                was = values_of(notes.options[blank], sheet.numbers)
                now = values_of(found[blank], sheet.numbers)
                why = f"by {name}," if is_bare else f"{start}, so"
                yield f"{why} {self._stated({blank: alone})}. As it is {was}, it is {now}."
        if noted:
            link = "We know that" if found else "But"
            yield f"{start}. {link} {self._recalled(grounds, noted)}{end}"
            start += ", with the pencil marks"
        yield f"{start}{end}"
        terms.append(self._names.legend(rule.condition))
        yield f"{name} must hold for the marked cells as they stand{end}"

    def _by_tiles(self, grounds: Grounds, found: dict[int, Options]) -> Iterator[str]:
        """Yield ever shorter texts for a step that cites no rule."""
        sheet, notes, known = self._sheet, grounds.notes, self._recalled(grounds, grounds.used)
        end = f", so {self._stated(found)}." if found else "."
        match grounds.technique:
            case OnlyPartner(cell=cell) | TilesLeft(cell=cell) if not notes.open_places(cell):
                yield f"{cell_name(sheet.cell(cell))} has no neighbour left to pair with."
            case OnlyPartner(cell=cell):
                yield f"{self._pairing(cell, notes)}, so they are one tile."
            case NoTile(place=place):
                name = domino_name(sheet.domino(place))
                name = f"a tile at {name}" if found else f"the tile at {name}"
                end = ", so those cells are not one tile." if found else "."
                if any(map(notes.is_open, sheet.halves[place])):
                    yield f"{known}. None of the tiles left fits as {name}{end}"
                    yield f"with the pencil marks, none of the tiles left fits as {name}{end}"
                else:
                    tile = Tile.of(*notes.numbers_on(place))
                    yield f"{name} would be the {tile}, but none is left{end}"
            case TilesLeft(cell=cell):
                ways = [way for place in notes.open_places(cell) for way in ways_on(notes, place)]
                name, left = cell_name(sheet.cell(cell)), f"Of the tiles left, {_only(ways)} fits"
                if len({Tile.of(*way) for way in ways}) > _TILES_NAMED + 1:
                    left = "Try each tile that is left"
                    end = f": {self._stated(found)}."
                if not grounds.used:
                    yield f"{left} at {name}{end}"
                if len(notes.open_places(cell)) == 1 and cell not in grounds.used:
                    shows = known.split(" is ", 1)[-1]
                    yield f"{self._pairing(cell, notes)}, which is {shows}. {left} there{end}"
                yield f"{self._pairing(cell, notes)}. We know that {known}. {left} there{end}"
                yield f"{self._pairing(cell, notes)}. {left} with the pencil marks{end}"
            case OnlyPlace(tile=tile) if grounds.place is None:
                yield f"every tile is needed, but the {tile} fits nowhere."
            case OnlyPlace(tile=tile) if grounds.place is not None:
                start = f"every tile is needed, and the {tile} fits only at "
                start += domino_name(sheet.domino(grounds.place))
                yield f"{start}. We know that {known}{end}" if grounds.used else start + end

    def _pairing(self, cell: int, notes: BlankNotes) -> str:
        halves = (half for place in notes.open_places(cell) for half in self._sheet.halves[place])
        others = [cell_name(self._sheet.cell(half)) for half in halves if half != cell]
        verb = "can pair only" if len(others) == 1 else "pairs"
        return f"{cell_name(self._sheet.cell(cell))} {verb} with {listing(others, word='or')}"

    def _proved(self, proof: SearchProof) -> Step:
        sheet, conditions = self._sheet, proof.conditions
        found: dict[int, Options] = {blank: (value,) for blank, value in proof.fact.items()}
        cells = {cell for blank in found for cell in cells_in(sheet.blanks[blank])}
        for most in 12, 8, 5, 2, 0:  # of the places to name
            kept = f" that keeps {self._names.conditions(conditions, most)}" if conditions else ""
            text = f"A search shows that every layout{kept} has {_described(proof, sheet)}."
            if not found:
                text = f"A search shows that there is no layout with these tiles{kept}."
            if len(text.split()) <= MOST_WORDS:
                break
        cells.update(cell for each in conditions for cell in cells_of(each))
        step = Step(
            GRADES[FIENDISH],
            text,
            tuple(sorted(cells or self._open_cells(proof.before))),
            rule="search",
            premises=tuple(dict.fromkeys(citing(each, self._names) for each in conditions)),
            terms=tuple(dict.fromkeys(map(self._names.legend, conditions))),
        )
        return self._finding(step, found, proof.before)

    def _laying(self, reason: Reason) -> Step:
        sheet, (a, b) = self._sheet, reason.numbers
        place, halves = sheet.domino(reason.place), sheet.halves[reason.place]
        lifts: list[BoardMove] = [Lift(place[0])] if place in self._puzzle.placed else []
        premises = [fact_about(sheet, reason.place, YES)]
        text = f"Lay {_tile_at(reason, sheet)}."
        if reason.is_choice:
            text, premises = f"One solution has {_tile_at(reason, sheet)}.", []
        elif len(sheet.numbers) > 1:
            text = f"{domino_name(place)} is one tile and shows {a} and {b}: lay the {a}-{b} there."
            premises += [fact_about(sheet, at, (n,)) for at, n in zip(halves, (a, b), strict=True)]
        return Step(
            GRADES[TRIVIAL],
            text,
            place,
            laid=place,
            rule="choice" if reason.is_choice else "lay",
            numbers=((place[0], (a,)), (place[1], (b,))),
            choice=reason.is_choice,
            premises=tuple(premises),
            moves=(*lifts, Lay(place, reason.numbers)),
        )


def _plainest(link: Narrowing, notes: BlankNotes) -> Narrowing:
    """Leave the tiles out of an argument whose rule is enough by itself."""
    technique, blank, options = link
    if isinstance(technique, TileForRule) and technique.rule.find(notes).get(blank) == options:
        return link._replace(technique=technique.rule)
    return link


def _goes_on(run: Sequence[LinkInContext], link: Narrowing) -> bool:
    """Tell whether the argument that opens a run of links gives the next one too."""
    technique, before = run[0].link.technique, run[0].before
    if link.technique is not technique or len(run) == _AT_ONCE or not link.options:
        return False
    is_new = all(each.link.blank != link.blank for each in run)
    is_cell = isinstance(before.sheet.blanks[link.blank], Shown)
    return is_new and is_cell and technique.find(before).get(link.blank) == link.options


def _described(proof: SearchProof, sheet: Blanks) -> str:
    """Say what a search has found: a tile, a tile's place, or a cell's number."""
    if len(proof.fact) == 3:
        place, a, b = proof.fact
        return _tile_at(Reason(place, (proof.fact[a], proof.fact[b])), sheet)
    return listing(
        f"{'a tile' if at in sheet.halves else value} at {blank_name(sheet.blanks[at])}"
        for at, value in proof.fact.items()
    )


def _tile_at(reason: Reason, sheet: Blanks) -> str:
    a, b = reason.numbers
    tile = "a tile" if [*sheet.demands.pool] == [Tile(0, 0)] else f"the {a}-{b}"
    return f"{tile} at {domino_name(sheet.domino(reason.place))}"


def _only(ways: Iterable[tuple[int, int]]) -> str:
    tiles = sorted({Tile.of(*way) for way in ways})
    return f"only the {listing(tiles, _TILES_NAMED, 'or')}" if tiles else "none"
