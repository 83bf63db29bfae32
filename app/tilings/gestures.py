"""Dominosa, Pips and Squared at the table."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any

from dominolab.app.calling import call
from dominolab.app.play.gestures import Offer, offer, offers_of
from dominolab.app.play.help import Stage, fault_of, stages_of
from dominolab.app.play.scene import (
    Key,
    Panel,
    Scene,
    cell_key,
    half_key,
    scene_of,
    tray_of_halves,
)
from dominolab.app.session import THINKING_TIME, Session
from dominolab.app.tilings import board_figures as boards
from dominolab.app.tilings.squared.words import conditions_of
from dominolab.app.views import board_figure_of
from dominolab.errors import IllegalSolution, plural, sentence
from dominolab.puzzles.tilings.board import Cell, around, cell_name, domino_name
from dominolab.puzzles.tilings.dominosa import Dominosa
from dominolab.puzzles.tilings.moves import (
    BoardMove,
    Erase,
    Lay,
    Lift,
    NumberMove,
    PairMove,
    Write,
)
from dominolab.puzzles.tilings.pips import Pips
from dominolab.puzzles.tilings.squared import Squared
from dominolab.puzzles.tilings.tiling import Tiling
from dominolab.solvers.tilings.hints import TilingHint
from dominolab.solvers.tilings.steps import Step
from dominolab.tiles import Tile, full_set

_JOIN = "Drag from a cell to its neighbour, or tap both, to lay a tile."


@scene_of.register
def _dominosa_scene(puzzle: Dominosa, is_narrow: bool) -> Scene:
    scene = _scene(puzzle, _tick_list(puzzle, puzzle.top), f"{_JOIN} Tap a tile to lift it.", {})
    return replace(scene, numbers={cell_key(cell): n for cell, n in puzzle.shown.items()})


@scene_of.register
def _pips_scene(puzzle: Pips, is_narrow: bool) -> Scene:
    tray = Panel("Tiles to lay", tray_of_halves(puzzle.left, "left", is_narrow), "tray")
    how = (
        "Drag or tap one half of a tile to its cell, then tap the cell for the other half. "
        "Tap a laid tile to turn or lift it."
    )
    regions = {
        cell: f"region {puzzle.letters[cell]} with the rule {region.sign.replace('!=', '≠')}"
        for region in puzzle.regions
        for cell in region.cells
    }
    return _scene(puzzle, tray, how, regions)


@scene_of.register
def _squared_scene(puzzle: Squared, is_narrow: bool) -> Scene:
    how = f"Tap a block to write its number. {_JOIN} Tap a tile twice to lift it."
    blocks = {cell: f"block {at}" for at, block in enumerate(puzzle.blocks, 1) for cell in block}
    scene = _scene(puzzle, _tick_list(puzzle, puzzle.top), how, blocks)
    return replace(scene, caption=" ".join([scene.caption, *conditions_of(puzzle)]))


def _tick_list(puzzle: Tiling, top: int) -> Panel:
    tiles, laid = full_set(top), boards.tiles_laid(puzzle)
    left = ", ".join(str(tile) for tile in tiles if tile not in laid) or "none"
    return Panel(
        f"Tiles left: {left}", boards.tick_list(tiles, len(tiles) / 14, laid, least=1), "list"
    )


def _scene(puzzle: Tiling, tiles: Panel, how: str, groups: dict[Cell, str]) -> Scene:
    cells, partners, shown = puzzle.board.cells, _partners(puzzle), puzzle.shown
    facts = {cell: [f"{cell_name(cell)}: {shown.get(cell, 'empty')}"] for cell in cells}
    for cell, group in groups.items():
        facts[cell].append(group)
    for cell, other in partners.items():
        facts[cell].append(f"one tile with {cell_name(other)}")
    for a, b in puzzle.struck:
        facts[a].append(f"not with {cell_name(b)}")
        facts[b].append(f"not with {cell_name(a)}")
    for cell, number in puzzle.ruled_out:
        facts[cell].append(f"not {number}")
    caption = f"{len(puzzle.placed)} of {plural(len(cells) // 2, 'tile')} laid."
    if len(partners) == len(shown) == len(cells) and not puzzle.is_over:
        caption = "The board is full, but a rule is broken."
    return Scene(
        [Panel("The board", boards.with_slim_ruler(board_figure_of(puzzle))), tiles],
        caption,
        how,
        check="Check",
        names={cell_key(cell): ", ".join(each) for cell, each in facts.items()},
    )


def _partners(puzzle: Tiling) -> dict[Cell, Cell]:
    """Return the other half of the tile on each covered cell."""
    return dict(puzzle.placed) | {b: a for a, b in puzzle.placed}


def _alike(puzzle: Tiling, cell: Cell) -> list[Key]:
    """Return the targets that share a cell's number: its block, or itself."""
    blocks = puzzle.blocks if isinstance(puzzle, Squared) else ()
    return list(map(cell_key, next((block for block in blocks if cell in block), [cell])))


@offers_of.register
def _offers(puzzle: Tiling, scene: Scene) -> Iterator[Offer]:
    partners = _partners(puzzle)
    for move in puzzle.legal_moves():
        match move:
            case Lay((a, b), (first, second)) if isinstance(puzzle, Pips):
                tile, one, other = Tile.of(first, second), cell_key(a), cell_key(b)
                ways = (half_key(tile, first), one, other), (half_key(tile, second), other, one)
                yield offer([move], *ways)
            case Lay(domino) | PairMove(domino):
                one, other = map(cell_key, domino)
                yield offer([move], (one, other), (other, one), pencil=isinstance(move, PairMove))
            case Lift(cell):
                for key in map(cell_key, (cell, partners[cell])):
                    taps = [(key,)] if isinstance(puzzle, Dominosa) else [(key, key), (key, "Lift")]
                    yield offer([move], *taps)
            case NumberMove(cell, number):
                taps = [(key, str(number)) for key in _alike(puzzle, cell)]
                yield offer([move], *taps, pencil=not isinstance(move, Write))
            case Erase(cell):
                yield offer([move], *((key, "Erase") for key in _alike(puzzle, cell)))
    yield from _turnings(puzzle, partners)


def _turnings(puzzle: Tiling, partners: dict[Cell, Cell]) -> Iterator[Offer]:
    """Yield the ways to lift a tile and lay one in its place, as one turn."""
    for cell, other in partners.items():
        key, lift = cell_key(cell), Lift(cell)
        free = [c for c in around(cell) if c in puzzle.board.index and c not in partners]
        if isinstance(puzzle, Pips):
            numbers = puzzle.shown[cell], puzzle.shown[other]
            yield from (offer([lift, Lay((cell, c), numbers)], (key, cell_key(c))) for c in free)
            if numbers[0] != numbers[1]:
                yield offer([lift, Lay((other, cell), numbers)], (key, "Turn round"))
        else:
            yield from (offer([lift, Lay((cell, c))], (cell_key(c), key)) for c in free)


@fault_of.register
def _fault(puzzle: Tiling, session: Session[Any]) -> Stage:
    hint = session.hint()
    assert isinstance(hint, TilingHint)
    numbers = getattr(hint, "wrong_numbers", None) or ()
    wrong = [*_keys(cell for domino in hint.wrong for cell in domino)]
    wrong += [key for cell in numbers for key in _alike(puzzle, cell)]
    places = [f"the tile at {domino_name(domino)}" for domino in hint.wrong]
    places += [f"the number at {cell_name(cell)}" for cell in numbers]
    if not places:
        return Stage((sentence(hint.reason or "this puzzle has no solution"),))
    why = _told(getattr(hint, "conflict", None) or ())
    return Stage(
        (f"It can't be finished like this. Take back {', '.join(places)}.", *why),
        wrong=tuple(wrong),
        moves=_playable(puzzle, hint.moves),
        action="Take it back" if len(places) == 1 else "Take them back",
    )


@stages_of.register
def _stages(hint: TilingHint, puzzle: Tiling) -> list[Stage]:
    """Tell where to look, then why, then the move."""
    moves = _playable(puzzle, hint.moves)
    if not (hint.steps and moves):
        return _any_solution(puzzle, sentence(hint.reason or "no move is forced"))
    *before, last = hint.steps
    look = hint.look or "Look at the marks."
    cells = _keys(getattr(hint, "cells", None) or _cells_meant(look, last, puzzle))
    question = filter(None, [hint.question])
    reasons = _keys(cell for step in before for cell in step.cells)
    return [
        Stage((look,), cells),
        Stage((look, *_told(before), *question), cells + reasons),
        Stage(_told(hint.steps), _keys(last.laid or last.cells), moves=moves),
    ]


def _cells_meant(look: str, step: Step, puzzle: Tiling) -> list[Cell]:
    """Return cells to mark that don't give a step away: those of its own that `look` names, or else
    every free cell that shows one of its numbers."""
    named = [cell for cell in step.cells if re.search(rf"\b{cell_name(cell)}\b", look)]
    shown, covered = puzzle.shown, _partners(puzzle)
    numbers = {shown.get(cell) for cell in step.laid or step.cells}
    return named or [cell for cell, n in shown.items() if n in numbers and cell not in covered]


def _told(steps: Iterable[Step]) -> tuple[str, ...]:
    return tuple(each.text for step in steps for each in (step, *step.trial))


def _keys(cells: Iterable[Cell]) -> tuple[Key, ...]:
    return tuple(dict.fromkeys(map(cell_key, cells)))


def _playable(puzzle: Tiling, moves: Iterable[BoardMove]) -> tuple[str, ...]:
    """Return the moves without those that the player's own notes have made needless."""
    kept = []
    for move in moves:
        with suppress(IllegalSolution):
            puzzle = puzzle.play(move)
            kept.append(str(move))
    return tuple(kept)


def _any_solution(puzzle: Tiling, reason: str) -> list[Stage]:
    """Give a move from one solution, where none is forced."""
    given = puzzle.with_written_as_clues() if isinstance(puzzle, Squared) else puzzle
    (answer,) = call(puzzle.name, "solve", given, {"timeout": THINKING_TIME})
    if not (layout := getattr(answer.value, "layout", None)):
        return [Stage((reason,))]
    numbers = layout.numbers
    moves: list[BoardMove] = [
        Lay((a, b), (numbers[a], numbers[b]))
        for a, b in layout.dominoes
        if (a, b) not in puzzle.placed
    ]
    moves += [Write(cell, n) for cell, n in numbers.items() if cell not in puzzle.shown]
    marked = _keys(moves[0].domino if isinstance(moves[0], Lay | PairMove) else [moves[0].cell])
    told = Stage((reason, f"One solution has {moves[0]}."), marked, moves=(str(moves[0]),))
    return [Stage((reason, "You could go on at the mark."), marked), told]
