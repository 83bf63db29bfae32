"""Arrangements in the browser."""

from collections.abc import Iterator
from dataclasses import replace

from dominolab.app.play.gestures import Offer, offers_of
from dominolab.app.play.scene import (
    Breach,
    Goal,
    Panel,
    Scene,
    cell_key,
    scene_of,
    tile_of_halves,
    tray_width,
)
from dominolab.app.tilings import board_figures as boards
from dominolab.app.tilings import gestures
from dominolab.app.tilings.arrangement import sentences, signs
from dominolab.app.tilings.arrangement.figures import board_and_grid, tray_figure
from dominolab.errors import IllegalSolution, plural
from dominolab.puzzles.tilings.arrangement.conditions import cells_of
from dominolab.puzzles.tilings.arrangement.puzzle import Arrangement

_HOW_IN_AN_OUTLINE = (
    "Drag or tap one half of a tile to its cell. Tap a laid tile to turn or lift it."
)


@scene_of.register
def _scene(puzzle: Arrangement, is_narrow: bool) -> Scene:
    needed, laid = puzzle.tiles_needed, len(puzzle.placed)
    progress = f"{laid} of {plural(needed, 'tile')} laid."
    if 2 * laid + len(puzzle.bare) == len(puzzle.board.cells) and not puzzle.is_over:
        progress = "The board is full, but a rule is broken."
    board, grid = board_and_grid(puzzle, is_on_screen=True)
    width = tray_width(len({*puzzle.tiles}), is_narrow)
    tray = tray_figure(puzzle, width, tile_of_halves).in_pile("left")
    is_outlined = puzzle.has_tray and len(puzzle.statement.shape.outline) == needed
    numbers = {} if puzzle.is_plain else puzzle.shown
    return Scene(
        [
            Panel("The board", boards.with_slim_ruler(board, grid)),
            Panel("Tiles to lay", tray, "tray" if puzzle.has_tray else "list"),
        ],
        progress,
        _HOW_IN_AN_OUTLINE if is_outlined else gestures.how_to_move(puzzle),
        check="Check",
        names=gestures.cell_names(puzzle, numbers),
        numbers={cell_key(cell): n for cell, n in numbers.items() if puzzle.is_numbered},
        goals=[
            Goal(sentences.rule_sentence(puzzle, rule), rule.holds(puzzle.known))
            for rule in signs.stated_rules(puzzle)
        ],
        breaches=list(_breaches(puzzle)),
    )


def _breaches(puzzle: Arrangement) -> Iterator[Breach]:
    for rule in signs.stated_rules(puzzle) if puzzle.placed else ():
        if broken := [each for each in rule.conditions if each.holds(puzzle.known) is False]:
            text = f"A rule is broken: {sentences.rule_sentence(puzzle, rule)}"
            yield gestures.breach(text, (cell for each in broken for cell in cells_of(each)))


@offers_of.register
def _offers(puzzle: Arrangement, scene: Scene) -> Iterator[Offer]:
    """A tile that the outline places needs no tap for its other half. A turn must keep the clues
    and the outline."""
    outlined = set(map(cell_key, puzzle.statement.shape.partners))
    for offer in gestures.board_offers(puzzle, scene):
        if len(offer.moves) == 1 or _changes_the_board(puzzle, offer):
            ways = [way[:2] if outlined.intersection(way[2:]) else way for way in offer.gestures]
            yield replace(offer, gestures=ways)


def _changes_the_board(puzzle: Arrangement, offer: Offer) -> bool:
    position = puzzle
    try:
        for move in offer.moves:
            position = position.play(position.read_move(move))
    except IllegalSolution:
        return False
    return position != puzzle
