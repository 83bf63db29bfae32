"""Pips's steps, hints and faults, against a plain enumerator."""

import json
from collections import Counter
from dataclasses import replace
from functools import cache, reduce
from itertools import combinations, islice
from random import Random

import pytest
from plain_pips_steps import Pencil
from shared import data_file

from dominolab import InputError, Tile
from dominolab.app.views import figure_of, text_of
from dominolab.json_output import to_json
from dominolab.puzzles import Board, Pips, Region
from dominolab.puzzles.tilings.board import around
from dominolab.puzzles.tilings.regions import RULES
from dominolab.search import Deadline
from dominolab.solvers import pips
from dominolab.solvers.grades import GRADES
from dominolab.solvers.pips.logic import rate
from dominolab.solvers.pips.logic.arguments import deductions
from dominolab.solvers.pips.logic.notes import Notes
from dominolab.solvers.pips.logic.techniques import LADDER
from dominolab.solvers.tilings.premises import Premise
from dominolab.solvers.tilings.steps import MOST_WORDS

SCARCE_FOURS = Pips.parse(
    "aaabbc/...bdd/...efd/..geed/hhgijd; a=17, b=, c=2, d=17, e=, f=4, g=5, h=, i>4, j=6;"
    "4-5 5-5 5-6 1-5 0-5 0-3 6-6 2-2 0-1 1-1 2-4"
)


def random_board(seed, most_tiles=6):
    """Tiles that touch, under regions of up to four cells whose rules they keep."""
    rng, numbers, tiles = Random(seed), {}, []
    top = rng.choice([3, 6, 6, 9])
    while len(tiles) < 2 + seed % (most_tiles - 1):
        cell = rng.choice(around(rng.choice(list(numbers)))) if numbers else (2, 2)
        other = rng.choice(around(cell))
        if not numbers.keys() & {cell, other} and min(*cell, *other) >= 0:
            numbers |= {cell: rng.randint(0, top), other: rng.randint(0, top)}
            tiles.append(Tile.of(numbers[cell], numbers[other]))
    free, regions = rng.sample(sorted(numbers), len(numbers)), []
    while free:
        own = [free.pop()]
        for _ in range(rng.randrange(4)):
            if near := [c for c in free if any(c in around(each) for each in own)]:
                own.append(near[0])
                free.remove(near[0])
        shown = [numbers[cell] for cell in own]
        total = sum(shown)
        rules = [("sum", total)] * 4 + [("less", total + 2), ("greater", max(0, total - 2))]
        rules += [("equals", None)] * 8 + [("unequal", None)] if len(own) > 1 else []
        kept = [(rule, n) for rule, n in rules if RULES[rule].holds(shown, n)]
        if rng.random() < 0.9:
            regions.append(Region(tuple(own), *rng.choice(kept)))
    return Pips(Board(tuple(numbers)), regions, tiles)


def plain_solutions(puzzle):
    """Yield each solution's places and numbers, checking a region only once it is full."""

    def extend(places, numbers, tray):
        cell = next((cell for cell in puzzle.board.cells if cell not in numbers), None)
        if cell is None:
            yield places, numbers
            return
        for other in around(cell):
            if other in puzzle.board.index and other not in numbers:
                for a, b in {turn for tile in tray for turn in (tuple(tile), tile[::-1])}:
                    shown = numbers | {cell: a, other: b}
                    if all(
                        RULES[rule].holds([shown[c] for c in cells], target)
                        for cells, rule, target in puzzle.regions
                        if (cell in cells or other in cells) and all(c in shown for c in cells)
                    ):
                        rest = tray - Counter([Tile.of(a, b)])
                        yield from extend(places | {(cell, other)}, shown, rest)

    for places, numbers in extend(set(), {}, Counter(puzzle.tiles)):
        if places >= set(puzzle.placed) and numbers.items() >= puzzle.numbers.items():
            yield places, numbers


def holds(step, solution):
    places, numbers = solution
    return (
        (not step.laid or step.laid in places)
        and places.isdisjoint(step.struck)
        and all(numbers[cell] in can for cell, can in step.numbers)
    )


def check_explanation(puzzle, solutions):
    """Check that only a choice loses solutions, and only where no tile is forced."""
    answer, laid = pips.solve(puzzle, explain=True), set(puzzle.placed)
    for step in answer.steps:
        kept = [each for each in solutions if holds(step, each)]
        assert kept and (len(kept) < len(solutions)) == step.choice, (str(puzzle), step)
        if step.choice:
            tiles = [{(p, n[p[0]], n[p[1]]) for p in places - laid} for places, n in solutions]
            assert not set.intersection(*tiles)
        assert step.text.endswith(".") and step.cells and step.grade in GRADES
        assert all(len(each.text.split()) <= MOST_WORDS for each in (step, *step.trial))
        assert bool(step.trial) == bool(step.assumed) == (step.rule == "what-if")
        assert not any(inner.trial for inner in step.trial)
        solutions, laid = kept, laid | {step.laid} - {None}
    assert solutions == [(laid, answer.layout.numbers)]
    return answer.steps


@cache
def real_levels():
    days = sorted(data_file("pips").glob("*.json"))
    levels = [each for day in days for each in json.loads(day.read_text()).values()]
    levels += [json.loads(each.read_text()) for each in data_file("pictures/pips").glob("*.json")]
    found = (Pips.from_level(each) for each in levels if isinstance(each, dict) and each["regions"])
    return list(dict.fromkeys(found))


def test_every_step_is_true_of_every_solution_on_random_boards():
    for seed in range(100):
        puzzle = random_board(seed, 5)
        check_explanation(puzzle, list(plain_solutions(puzzle)))


def test_every_technique_is_sound_even_where_no_explanation_needs_it():
    used = set()
    for seed in range(100):
        puzzle = random_board(seed, 5)
        solutions, cells = list(plain_solutions(puzzle)), puzzle.board.cells
        for link in islice(deductions(Notes(puzzle), 3, Deadline()), 0, None, 3):
            setting = link.notes.setting
            pairs = [(cells[a], cells[b]) for a, b in setting.pairs]
            for technique in LADDER:
                for subject in technique.subjects(link.notes):
                    if not (found := technique.look(link.notes, subject)):
                        continue
                    used.add(technique)
                    assert not found.broken
                    for places, numbers in solutions:
                        assert all(can >> numbers[cells[c]] & 1 for c, can in found.numbers)
                        assert not any(pairs[pair] in places for pair in found.struck)
                        assert not found.laid or pairs[found.laid.pair] in places
    assert used == set(LADDER)


def test_the_premises_of_each_step_are_known_and_force_it_with_none_to_spare():
    rules = set()
    for puzzle in (SCARCE_FOURS, *map(random_board, (4, 9))):
        steps = pips.solve(puzzle, explain=True).steps
        assert Pencil(puzzle).follow(steps)
        rules |= {step.rule for step in steps}
    assert rules >= {"splits", "halves", "total", "what-if"}


def test_the_check_of_premises_refuses_one_that_is_unknown_missing_or_spare():
    puzzle = Pips.parse("aa/##; a=11; 5-6 2-2")
    step = next(each for each in pips.hint(puzzle).steps if each.rule == "region-rule")
    assert "11 from two cells. That takes a 6 and a 5" in step.text
    extra = Premise("partners", ((1, 0),), places=(((0, 0), (1, 0)), ((1, 0), (1, 1))))
    for premises, fault in (
        ((), "don't force"),
        ((*step.premises, extra), "is spare"),
        ((Premise("same", ((0, 0), (0, 1))),), "not known"),
    ):
        with pytest.raises(AssertionError, match=fault):
            Pencil(puzzle).follow([replace(step, premises=premises)])


def test_what_holds_in_every_solution_comes_once_before_a_choice():
    puzzle = Pips.parse("aa##; a=11; 5-6 2-3")
    *shared, choice = pips.hint(puzzle).steps
    assert choice.choice and {step.rule for step in shared} >= {"region-rule", "last-partner"}
    marked = reduce(Pips.play, (move for step in shared for move in step.moves), puzzle)
    assert pips.hint(marked).steps == (choice,)


def check_levels(puzzles):
    """Check each explanation. Say of each level with one solution whether it needs a what-if."""
    with_what_if = []
    for puzzle in puzzles:
        assert pips.hint(puzzle).steps
        layouts = list(islice(pips.solutions(puzzle), 300))
        if len(layouts) == 300:
            answer = pips.solve(puzzle, explain=True)
            assert {step.laid for step in answer.steps} >= set(answer.dominoes)
            continue
        steps = check_explanation(puzzle, [(set(each.dominoes), each.numbers) for each in layouts])
        if len(layouts) == 1:
            assert all(step.rule != "search" for step in steps)
            with_what_if.append(any(step.trial for step in steps))
    return with_what_if


def test_generated_levels_are_explained():
    levels = "easy", "easy", "medium", "medium", "hard"
    made = [pips.generate(difficulty=k, logic="basic", seed=n).puzzle for n, k in enumerate(levels)]
    assert check_levels(made) == [False] * len(made)
    check_levels(replace(puzzle, regions=puzzle.regions[2:]) for puzzle in made)


@pytest.mark.outside(twin=test_generated_levels_are_explained)
def test_the_real_levels_are_explained():
    with_what_if = check_levels(real_levels())
    assert sum(with_what_if) <= 0.15 * len(with_what_if)


def with_one_solution(puzzle):
    """Give away cells that two solutions differ in, by taking them out of their regions."""
    numbers = pips.solve(puzzle).layout.numbers
    while differing := [
        cell
        for other in islice(pips.solutions(puzzle), 2)
        for cell in numbers
        if other.numbers[cell] != numbers[cell]
    ]:
        cell, regions = differing[0], []
        for cells, rule, target in puzzle.regions:
            if rest := tuple(each for each in cells if each != cell):
                less = numbers[cell] if cell in cells else 0
                regions.append(Region(rest, rule, max(0, (target or 0) - less)))
        regions = [
            r for r in regions if RULES[r.rule].holds([numbers[c] for c in r.cells], r.target)
        ]
        puzzle = replace(puzzle, regions=(*regions, Region((cell,), "sum", numbers[cell])))
    return puzzle


def test_the_quick_rating_agrees_with_the_grade():
    seen = set()
    for seed in range(200):
        puzzle = with_one_solution(random_board(seed, 8))
        rated = rate(puzzle, Deadline())
        assert bool(rated) == (pips.count(puzzle).solutions == 1)
        if rated:
            assert pips.grade(puzzle).logic == rated[0]
            easier = GRADES[: GRADES.index(rated[0])]
            assert not any(rate(puzzle, Deadline(), most) for most in easier)
            seen.add(rated[0])
    assert len(seen) >= 4


def test_playing_the_hints_solves_a_board_with_choices_and_begun_tiles():
    for seed in range(30):
        puzzle = random_board(seed)
        answer = pips.solve(puzzle)
        last = puzzle.board.cells[-1]
        known = {last: answer.layout.numbers[last]} if seed % 2 else {}
        position = replace(puzzle, placed=answer.dominoes[: seed % 3], numbers=known)
        while (hint := pips.hint(position)).steps:
            assert (hint.laid is None) == hint.steps[-1].choice
            assert [bool(step.laid) for step in hint.steps].index(True) == len(hint.steps) - 1
            position = reduce(Pips.play, hint.moves, position)
        assert position.is_over


def test_the_stages_give_nothing_away_early():
    puzzle = Pips.parse("aab/.#b/.c.; a=3, b=, c>4; 1-2 2-2 3-5")
    first, second, third = (pips.hint(puzzle, stage=stage) for stage in (1, 2, 3))
    assert first.look == third.look and first.cells and not first.steps and not first.question
    assert second.steps == third.steps[:-1] and second.question in text_of(second)
    assert first.tile is second.tile is first.laid is second.laid is None
    assert third.tile and "Lay" not in text_of(first) + text_of(second)
    assert "a:3" in text_of(first) and "*" in text_of(first) and figure_of(third).width
    with pytest.raises(InputError, match="stage"):
        pips.hint(puzzle, stage=4)


def test_the_fewest_tiles_are_lifted():
    sizes = set()
    for seed in range(60):
        puzzle, rng = random_board(seed, 5), Random(seed)
        solutions, position = list(plain_solutions(puzzle)), puzzle
        for _ in range(4):
            if lays := [each for each in position.legal_moves() if hasattr(each, "numbers")]:
                position = position.play(rng.choice(lays))
        misses = [
            {
                p
                for p in position.placed
                if p not in places or any(position.numbers[c] != n[c] for c in p)
            }
            for places, n in solutions
        ]
        hint = pips.hint(position)
        assert set(hint.wrong) in misses and len(hint.wrong) == min(map(len, misses))
        assert text_of(hint) and figure_of(hint).width
        assert bool(hint.conflict) == bool(hint.wrong)
        if seed % 6 == 0:
            Pencil(position).follow(hint.conflict or ())
        sizes.add(len(hint.wrong))
    assert sizes >= {0, 1, 2, 3}


def test_a_clash_is_a_smallest_one():
    sizes = set()
    for seed in range(60):
        puzzle = random_board(seed, 4)
        typo = [each._replace(target=(each.target or 0) + 1) for each in puzzle.regions[:1]]
        puzzle = replace(puzzle, regions=(*typo, *puzzle.regions[1:]))
        if not any(plain_solutions(puzzle)):
            clash = pips.hint(puzzle).clash
            assert clash == pips.solve(puzzle).clash
            assert not any(plain_solutions(replace(puzzle, regions=clash)))
            for fewer in combinations(puzzle.regions, len(clash) - 1):
                assert any(plain_solutions(replace(puzzle, regions=fewer)))
            sizes.add(len(clash))
    assert sizes >= {1, 2}
    assert "shape" in pips.hint(Pips.parse("###/.#.; 1-2 3-4")).reason


def test_verify_refutes_a_false_step_lift_or_clash():
    def is_refuted(record, **changes):
        assert Pips.verify(json.dumps(record)).valid is not False
        return Pips.verify(json.dumps(record | changes)).valid is False

    text = "aa/b#; a=3, b>4; 1-5 2-2"
    record = to_json(pips.solve(Pips.parse(text), explain=True))
    for step in ({"numbers": [[[0, 0], [2]]]}, {"struck": [[[0, 0], [1, 0]]]}):
        assert is_refuted(record, steps=[*record["steps"], step])
    record = to_json(pips.hint(Pips.parse(text, placed="2-2 at r1c1-r1c2")))
    assert is_refuted(record, wrong=[[[1, 0], [1, 1]]])
    record = to_json(pips.hint(Pips.parse("aa/b#; a=6, b=5; 1-5 2-2")))
    assert is_refuted(record, clash=record["clash"][1:])
