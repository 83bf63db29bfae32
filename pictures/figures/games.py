"""Pictures of the table of each kind of game."""

from collections.abc import Callable
from typing import Any

from dominolab.deals import cut
from dominolab.engine import Endgame, Game, Moves, Position, Report, Solution, position_of
from dominolab.engine.kinds.concentration import ConcentrationPosition
from dominolab.engine.kinds.dominance import DominancePosition, row_points
from dominolab.engine.kinds.fortress import FortressPosition
from dominolab.engine.kinds.italian import ItalianPosition
from dominolab.engine.kinds.speed import SpeedPosition
from dominolab.engine.line.referee import LinePosition
from dominolab.errors import listing, sentence
from dominolab.pictures.figures import boards
from dominolab.pictures.figures.arranging import captioned, column, flow, labelled, words
from dominolab.pictures.figures.branches import draw_table
from dominolab.pictures.figures.concentration import draw_rows
from dominolab.pictures.figures.lines import draw_staircase
from dominolab.pictures.figures.shapes import (
    HIGHLIGHT,
    SHADE,
    WHITE,
    Box,
    Figure,
    Inset,
    Part,
    Text,
)
from dominolab.pictures.figures.tiles import tray
from dominolab.pictures.terminal import game as game_text
from dominolab.pictures.terminal import tables
from dominolab.puzzles.board import Cell
from dominolab.puzzles.concentration import Spot
from dominolab.tiles import Tile


def _line(position: LinePosition) -> Figure:
    table, rules = position.table, position.rules
    if not table.links:
        return Figure()
    main = tables.arms_of(table)[0][1]
    plain = rules.staircase and len(main) == len(table.links)
    figure = draw_staircase(main) if plain else draw_table(table, bool(rules.foot))
    return column([figure, words(tables.open_ends(position))])


def _italian(position: ItalianPosition) -> Figure:
    return column([tray(position.played), words(f"Running total: {position.total}")])


def _concentration(position: ConcentrationPosition) -> Figure:
    gone = set(position.taken)
    spots: list[Spot] = ["-" if tile in gone else tile or "?" for tile in position.layout]
    if not all(position.layout):  # where the taken tiles lay is not known
        return labelled([("Taken", tray(position.taken)), ("Left", tray(position.stock))])
    return draw_rows(cut(spots, position.rules.top))


def _speed(position: SpeedPosition) -> Figure:
    shown = [Tile(number, number) for number in position.shown]
    return labelled(
        [("Won", tray(position.won)), ("Shown", tray(shown if not shown[1:] else [None]))]
    )


def _fortress(position: FortressPosition) -> Figure:
    """Draw a plan of each level, over the shade of the one below it."""
    heights: dict[Cell, int] = {}
    levels: dict[int, list[Part]] = {}
    for turned, a, b in position.built:
        heights[a] = heights[b] = heights.get(a, 0) + 1
        levels.setdefault(heights[a], []).extend(
            boards.laid([(a, b)], {a: turned.left, b: turned.right}, WHITE, inset=0.04)
        )
    rows, columns = (range(min(axis), max(axis) + 1) for axis in zip(*heights, strict=True))
    plans = []
    for level, tiles in levels.items():
        below = (Box(c, r, 1, 1, 0, SHADE) for (r, c), h in heights.items() if h >= level - 1)
        plan = Figure(parts=(*below, *tiles))
        figure = Figure(len(columns), len(rows), (Inset(plan, -columns[0], -rows[0]),))
        plans.append(
            column([words(f"Level {level}"), boards.with_ruler(figure, (rows[0], columns[0]))], 0.1)
        )
    return flow(plans, max(20, 2 * plans[0].width + 1), 0.8)


def _dominance(position: DominancePosition) -> Figure:
    size, parts = len(position.rows[0]), list[Part]()
    for at in range(size):
        parts.append(Text.centred(2.6 + 1.2 * at, 0.4, f"row {at + 1}", 0.36))
        for seat, own in enumerate(position.rows):
            leads = bool(row_points(own[at], position.rows[1 - seat][at], False))
            parts += [
                Box(2 + 1.2 * at, 0.8 + seat, 1.2, 1, 0, HIGHLIGHT if leads else None, 0.03),
                Text.centred(2.6 + 1.2 * at, 1.3 + seat, f"{own[at]}{'*' * leads}", 0.5, leads),
            ]
    parts += [Text(0, 1.45 + seat, f"seat {seat}", 0.46) for seat in (0, 1)]
    return column([Figure(2 + 1.2 * size, 2.8, tuple(parts)), words("* wins the row as it stands")])


_TABLES: dict[type, Callable[[Any], Figure]] = {
    LinePosition: _line,
    ItalianPosition: _italian,
    ConcentrationPosition: _concentration,
    SpeedPosition: _speed,
    FortressPosition: _fortress,
    DominancePosition: _dominance,
}


def draw_position(position: Position | None, caption: str = "") -> Figure:
    if not position:
        return captioned(caption)
    state = position.result.reason if position.result else f"seat {position.player} is to move"
    hands = [
        (f"seat {seat}", tray(hand).scaled(0.8))
        for seat, hand in enumerate(position.hands)
        if any(hand)
    ]
    scores = (
        words(f"Scores: {game_text.by_seat(position.scores)}", 16)
        if any(position.scores)
        else Figure()
    )
    table = _TABLES[type(position)](position)
    caption = f"{position.rules.name}. {caption or sentence(state)}"
    return captioned(caption, table, labelled(hands), scores)


def draw_report(report: Report) -> Figure:
    return draw_position(report.position, "" if report.valid else game_text.fault(report))


def draw_moves(moves: Moves) -> Figure:
    choice = f"Seat {moves.player} may play {listing(moves.moves, 12, 'or')}."
    return draw_position(moves.position, choice * bool(moves.moves))


def draw_solution(solution: Solution) -> Figure:
    value = "" if solution.value is None else f", for {solution.value:+} to seat {solution.seat}"
    best = f"Seat {solution.player}'s best move{' so far' * (not value)} is {solution.best}{value}."
    return draw_position(solution.position, best * bool(solution.best))


def draw_endgame(endgame: Endgame) -> Figure:
    position = position_of(Game.parse(endgame.puzzle))
    return draw_position(position, f"Seat {endgame.player} to play and win.")


FIGURES = {
    **dict.fromkeys(_TABLES, draw_position),
    Game: lambda game: draw_position(position_of(game)),
    game_text.Table: lambda table: draw_position(table.position),
    Report: draw_report,
    Moves: draw_moves,
    Solution: draw_solution,
    Endgame: draw_endgame,
}
