"""`form_of` against brute force: two puzzles share a form just if some listed change joins them."""

from collections import defaultdict
from dataclasses import replace
from itertools import combinations, permutations, product
from random import Random

import pytest

from dominolab.puzzles import Chain, Dominosa, Fujisan, Pips, Solo1, Solo2, Speed, Squared
from dominolab.puzzles.copies import form_of
from dominolab.puzzles.patiences import position_type
from dominolab.puzzles.tilings.board import Board
from dominolab.solvers import dominosa, fujisan, patiences, pips, solo1
from dominolab.tiles import Tile, Turned, full_set

TURNS = [
    lambda cell, swap=swap, a=a, b=b: (a * cell[swap] + 20, b * cell[1 - swap] + 20)
    for swap, a, b in product((0, 1), (1, -1), (1, -1))
]


def names(count):
    return list(permutations(range(count)))


def renamed(tiles, name):
    return tuple(Tile.of(name[a], name[b]) for a, b in tiles)


def cornered(by_cell):
    top, left = map(min, zip(*by_cell, strict=True))
    return {(r - top, c - left): value for (r, c), value in sorted(by_cell.items())}


def turned(by_cell, turn):
    return cornered({turn(cell): value for cell, value in by_cell.items()})


def agree(puzzles, images):
    """Check that forms and least images make the same classes, and return those."""
    by_form, by_image = defaultdict(list), defaultdict(list)
    for puzzle in puzzles:
        by_form[form_of(puzzle)].append(puzzle)
        by_image[min(images(puzzle))].append(puzzle)
    assert list(by_form.values()) == list(by_image.values())
    assert 1 < len(by_form) < len(puzzles)
    return list(by_form.values())


def shuffles(items, count):
    rng = Random(1)
    return [rng.sample(items, len(items)) for _ in range(count)]


def test_dominosa():
    boards = Board.rectangle(3, 4), Board.rectangle(4, 3)
    grids = [
        Dominosa(board, bytes(number + lowest for number in numbers))
        for numbers in shuffles([0, 1, 2] * 4, 60)
        for board, lowest in product(boards, (0, 1))
    ]
    grids += [Dominosa(boards[0], each.numbers[::-1]) for each in grids[:80:4]]
    grids += [replace(each, placed=(((0, 0), (0, 1)),)) for each in grids[:40]]

    def images(puzzle):
        placed = {cell for domino in puzzle.placed for cell in domino}
        for turn, name in product(TURNS, names(3)):
            grid = {c: (name[n - puzzle.lowest], c in placed) for c, n in puzzle.shown.items()}
            yield tuple(turned(grid, turn).items())

    for same in agree(grids, images):
        assert len({dominosa.count(each).solutions for each in same}) == 1


def test_squared():
    rng, frame, puzzles = Random(1), Squared.parse("double-two"), []
    for _ in range(200):
        blocks = rng.sample(frame.blocks, rng.randrange(3))
        clues = {rng.choice(block): rng.randrange(3) for block in blocks}
        grid = turned({cell: clues.get(cell) for cell in frame.board.cells}, rng.choice(TURNS))
        clues = {cell: number for cell, number in grid.items() if number is not None}
        puzzles.append(Squared(Board(tuple(grid)), clues, off_rim=rng.choice([None, 0, 1])))

    def images(puzzle):
        for turn, name in product(TURNS, names(3)):
            grid = dict.fromkeys(puzzle.board.cells, -1)
            grid |= {cell: name[number] for cell, number in puzzle.shown.items()}
            yield tuple(turned(grid, turn).items()), dict(enumerate(name)).get(puzzle.off_rim, -1)

    agree(puzzles, images)


def test_pips_is_renumbered_only_where_nothing_is_added_up():
    boards = ["aa/b#", "aa/#b", "ab/a#", "bb/a#", "ab/#b", "aab#", "#/b/a/a"]
    puzzles = [
        Pips.parse(f"{board}\n{rules}\ntiles: {tiles}")
        for board in boards
        for rules in ("a: =, b: =", "a: 2, b: =", "a: =, b: 2", "a: <2, b: =")
        for tiles in ("0-0 1-2", "1-2 0-0", "1-1 0-2", "0-1 1-2")
    ]

    def images(puzzle):
        is_added = any(region.target is not None for region in puzzle.regions)
        for turn, name in product(TURNS, names(3)[: 1 if is_added else None]):
            place = turned({cell: cell for cell in puzzle.board.cells}, turn)
            regions = (
                ([new for new, old in place.items() if old in each.cells], repr(each[1:]))
                for each in puzzle.regions
            )
            yield repr((list(place), sorted(regions), sorted(renamed(puzzle.tiles, name))))

    for same in agree(puzzles, images):
        assert len({pips.count(each).solutions for each in same}) == 1


def test_chain():
    rng = Random(1)
    hands = [Chain(hand) for hand in combinations(full_set(3), 5)]
    hands += [
        Chain(tuple(rng.choices(full_set(3), k=3)), start=rng.choice([None, 0, 1]), ring=ring)
        for ring in [True, False] * 100
    ]

    def images(hand):
        for name in names(4):
            start = -1 if hand.start is None else name[hand.start]
            yield tuple(sorted(renamed(hand.tiles, name))), start, hand.ring

    agree(hands, images)


def test_hands_in_which_every_number_looks_alike():
    """Each number is on two tiles, so only breaking the ties tells these rings apart."""
    rng, forms = Random(1), []
    for sizes in ([18], [9, 9], [6, 6, 6], [3] * 6, [3, 4, 5, 6], [3, 3, 6, 6]):
        starts = [sum(sizes[:at]) for at in range(len(sizes))]
        rings = zip(starts, sizes, strict=True)
        tiles = [
            (start + at, start + (at + 1) % size) for start, size in rings for at in range(size)
        ]
        (form,) = {form_of(Chain(renamed(tiles, rng.sample(range(18), 18)))) for _ in range(3)}
        forms.append(form)
    assert len(set(forms)) == len(forms)


def test_speed_keeps_the_length_that_its_double_asks_for():
    pools = combinations([tile for tile in full_set(4) if not tile.is_double], 3)
    rounds = [Speed(double, pool) for pool in pools for double in (1, 4)][::3]

    def images(each):
        for name in names(5):
            yield tuple(sorted(renamed(each.tiles, name))), name[each.double], each.double == 4

    agree(rounds, images)


def test_solo1():
    deals = [Solo1((tuple(each[:3]), tuple(each[3:]))) for each in shuffles(list(full_set(2)), 150)]

    def images(deal):
        for name, rows in product(names(3), permutations(deal.rows)):
            yield tuple(renamed(row, name) for row in rows)

    for same in agree(deals, images):
        assert len({solo1.count(each).wins for each in same}) == 1


@pytest.mark.parametrize(("refill", "hands"), [(False, (1, 3, 5, 6)), (True, (1, 3, 4, 5, 6))])
def test_solo2(refill, hands):
    orders = shuffles(list(full_set(2)), 150)
    deals = [Solo2(tuple(each), top=2, hand_size=2, refill=refill) for each in orders]

    def images(deal):
        for tiles in (renamed(deal.tiles, name) for name in names(3)):
            yield tuple(tuple(sorted(tiles[a:b])) for a, b in zip((0, *hands), hands, strict=False))

    agree(deals, images)


@pytest.mark.parametrize(
    ("game", "ways"),
    [("sultan", [(1, 1), (1, -1), (-1, 1), (-1, -1)]), ("grace", [(1, 1), (-1, -1)])],
)
def test_rows(game, ways):
    deals = [position_type(game).deal(number, top=2) for number in range(40)]

    def row_of(deal, along, way, name):
        return tuple(Turned(*(name[n] for n in tile[::way])) for tile in deal.state.row[::along])

    deals += [
        replace(deal, state=deal.state._replace(row=row_of(deal, along, way, (2, 0, 1))))
        for deal in deals
        for along, way in product((1, -1), repeat=2)
    ]
    classes = agree(deals, lambda deal: [row_of(deal, *w, n) for w in ways for n in names(3)])
    for same in classes:
        assert len({patiences.count(each).wins for each in same}) == 1


def test_luzon_is_renumbered_only_so_that_its_pairs_stay():
    deal = position_type("luzon").deal(1, top=3)
    tiles, state = full_set(3), deal.state

    def pairs(tiles):
        return [a.pips + b.pips == 6 for a, b in combinations(tiles, 2)]

    for name in names(4):
        piles = tuple(renamed(pile, name) for pile in reversed(state.piles))
        other = state._replace(piles=piles, reserve=renamed(state.reserve[::-1], name))
        is_copy = form_of(replace(deal, state=other)) == form_of(deal)
        assert is_copy == (pairs(renamed(tiles, name)) == pairs(tiles))


def test_fujisan_is_mirrored_but_not_renumbered():
    deal = Fujisan.deal(1)
    for down, across in product((1, -1), repeat=2):
        other = Fujisan(tuple(row[::across] for row in deal.rows[::down]))
        assert form_of(other) == form_of(deal)
        assert fujisan.solve(other).length == fujisan.solve(deal).length
    assert form_of(Fujisan([[5 - n for n in row] for row in deal.rows])) != form_of(deal)
    assert form_of(replace(deal, sideways=False)) != form_of(deal)
