"""Hints, grades and the generator of arrangements, held against the checker's plain search."""

from dataclasses import replace
from functools import cache, reduce
from itertools import islice
from random import Random

import pytest
from plain_arrangement_steps import arrangement_steps, check_arrangement_step
from plain_marks import Marked

from dominolab.errors import Impossible, InputError
from dominolab.puzzles import Arrangement
from dominolab.puzzles.claims import Steps
from dominolab.puzzles.tilings.arrangement.plain_search import layouts
from dominolab.puzzles.tilings.moves import Lay
from dominolab.search import Deadline
from dominolab.solvers import arrangement
from dominolab.solvers.arrangement.logic.reasons import Reasoner, SearchProof, cited_by
from dominolab.solvers.grades import GRADES

WINDOW = "###\n#.#\n###"
SOURCES = {
    "window": {"board": WINDOW, "tiles": "0..3", "rules": ["sum(runs) = 5"]},
    "capital": {"board": WINDOW, "tiles": "0..3", "rules": ["sum(runs) = S", "S > 3"]},
    "aim": {"board": "2x3", "tiles": "0..3", "rules": ["sum(cols) = S"], "minimize": "S"},
    "sum": {
        "board": "3x2",
        "outline": "across",
        "tiles": "2..6",
        "rules": ["number(r1) + number(r2) = number(r3)"],
    },
    "times": {
        "board": ".a.\n.b.\ncc.",
        "tiles": "1..5",
        "rules": ["number(a) * number(b) = number(c)"],
    },
    "letters": {"board": "aabb\ncc##", "tiles": "0..3", "rules": ["same(letters)"]},
    "latin": {"board": "2x4", "tiles": "0..3", "rules": ["different(rows, cols)"]},
    "totals": {"board": "2x3", "tiles": "0..2", "rules": ["different(sum(cols))", "across = 2"]},
    "line": {"board": "1x8", "tiles": "0..3", "rules": ["match", "count(all, 1) = 3"]},
    "whole": {"board": "3x4", "tiles": "1..3", "rules": ["product(rows) = [6, 12, _]", "c1 = 3"]},
    "fractions": {"outline": "^^^\nvvv", "tiles": "0..3", "rules": ["sum(r1 / r2) = 3"]},
    "pairs": {"board": "2x4", "tiles": "2x0-0 3x1-2", "rules": ["product(pairs) != 1"]},
}


def plain(puzzle, most=None):
    return list(islice(layouts(puzzle.statement, puzzle.shown, puzzle.placed, Steps(10**9)), most))


@cache
def fresh(name, seed=1, **grade):
    return arrangement.generate(puzzle=Arrangement.of(**SOURCES[name]), seed=seed, **grade)


@cache
def every_layout(name):
    return plain(Arrangement.of(**SOURCES[name]))


def graded_samples():
    yield from (fresh(name).puzzle for name in SOURCES)
    yield from (fresh(name, difficulty="hard").puzzle for name in ("capital", "latin", "line"))
    yield from (fresh("window", logic=logic).puzzle for logic in GRADES[:4])


def follow_hints(position):
    while not position.is_over:
        yield (hint := arrangement.hint(position))
        position = reduce(Arrangement.play, hint.moves, position)


@pytest.mark.parametrize("name", SOURCES)
def test_a_fresh_puzzle_has_one_solution_of_its_source_and_the_grade_that_it_claims(name):
    made, source = fresh(name), Arrangement.of(**SOURCES[name])
    (solution,) = plain(Arrangement.parse(str(made.puzzle)), 2)
    source.check(solution)
    assert source.value_of(solution) == arrangement.solve(source).best
    grade = arrangement.grade(made.puzzle)
    assert (grade.difficulty, grade.logic, grade.choices) == (made.difficulty, made.logic, 0)


@pytest.mark.parametrize("logic", GRADES)
def test_a_window_has_each_grade_and_no_clue_to_spare_for_it(logic):
    puzzle = fresh("window", logic=logic).puzzle
    assert arrangement.grade(puzzle).logic == logic
    shape = puzzle.statement.shape
    fewer = [replace(shape, outline=tuple(set(shape.outline) - {each})) for each in shape.outline]
    for cell in shape.clues:
        fewer.append(replace(shape, clues={c: n for c, n in shape.clues.items() if c != cell}))
    for each in fewer:
        looser = puzzle.changed(board=each.board_text(), outline=each.outline_text())
        grade = arrangement.grade(looser)
        assert grade.choices or GRADES.index(grade.logic) > GRADES.index(logic)


def test_the_usual_window_has_all_three_difficulties():
    for difficulty in "easy", "medium", "hard":
        made = arrangement.generate(seed=1, difficulty=difficulty)
        assert made.difficulty == arrangement.grade(made.puzzle).difficulty == difficulty


def test_a_seed_repeats_and_others_differ():
    first, again = ([*arrangement.generate_many(8, seed=3, jobs=1)] for _ in range(2))
    assert first == again
    assert len({str(each.puzzle) for each in first}) == 8


def test_a_checkpoint_gives_the_same_puzzles_back(tmp_path):
    options = {"seed": 1, "jobs": 1, "checkpoint": tmp_path / "run", "difficulty": "easy"}
    assert [*arrangement.generate_many(2, **options)] == [*arrangement.generate_many(2, **options)]


def test_a_pipe_gives_the_puzzle_to_start_from(cli):
    command, text = "arrangement generate --seed 1 --jobs 1", 'board = "2x4"'
    assert cli(command, stdin=text).out == cli(command, text).out != cli(command).out
    assert "standard input is empty" in cli(command, stdin="").err
    assert cli(command, "--default", stdin=text).out == cli(command, "window").out


def test_clues_are_written_in_the_format():
    lettered = fresh("letters").puzzle
    assert lettered.statement.shape.letters == {
        (0, 0): "a", (0, 1): "a", (0, 2): "b", (0, 3): "b", (1, 0): "c", (1, 1): "c",
    }  # fmt: skip
    assert len(lettered.rules) > 1
    assert fresh("sum").puzzle.statement.table["outline"] == "across"
    assert str(fresh("aim").puzzle.rules[-1]) == "S = 1"


def test_a_row_of_clues_round_an_x_is_not_read_as_a_size():
    shape = Arrangement.of(board="#x##", tiles="0..3").statement.shape
    clued = replace(shape, clues={(0, 0): 1, (0, 2): 2, (0, 3): 3})
    assert Arrangement.of(board=clued.board_text(), tiles="0..3").statement.shape == clued


def test_placed_tiles_stay_as_clues():
    source = Arrangement.parse("window", placed="4-6 at r1c1-r1c2")
    shape = arrangement.generate(puzzle=source, seed=1).puzzle.statement.shape
    assert {(0, 0): 4, (0, 1): 6}.items() <= shape.clues.items()
    assert ((0, 0), (0, 1)) in shape.outline


def test_what_cannot_be_made_is_refused():
    with pytest.raises(Impossible, match="no solution: the board has 9 cells"):
        arrangement.generate(puzzle='board = "3x3"')
    with pytest.raises(Impossible, match="plain tiling with one solution is always easy"):
        arrangement.generate(puzzle='board = "4x4"', difficulty="medium")
    with pytest.raises(Impossible, match=r"is easy \(trivial\) with no clue added"):
        arrangement.generate(puzzle=fresh("window", logic="trivial").puzzle, difficulty="hard")
    with pytest.raises(InputError, match="easy puzzles is trivial, not hard"):
        arrangement.recipe(difficulty="easy", logic="hard")
    made = arrangement.generate(puzzle='board = "4x4"', seed=1)
    assert (made.difficulty, len(plain(made.puzzle))) == ("easy", 1)


def test_a_hint_names_the_side_and_leads_on_to_a_tile():
    puzzle = Arrangement.parse("window").changed(board="46#\n#.#\n###", outline="#<>\n#.#\n###")
    hint = arrangement.hint(puzzle)
    assert hint.steps[0].text == "The top side must total 12 and has 4 and 6, so r1c3 is 2."
    assert (hint.look, hint.forced) == ("Look at the top side.", True)
    assert [move.number for move in hint.steps[0].moves] == [0, 1, 3, 4, 5, 6]
    assert str(hint.moves[-1]) == "6-2 at r1c2-r1c3"


def test_a_hint_says_where_nothing_is_forced_but_a_number():
    hint = arrangement.hint(Arrangement.parse("window", placed="4-6 at r1c1-r1c2"))
    assert not hint.forced
    assert "no tile is forced" in hint.reason
    assert [step.numbers for step in hint.steps[:-1] if step.numbers] == [(((0, 2), (2,)),)]
    assert (0, 2) in hint.steps[-1].laid


@pytest.mark.parametrize("name", ["window", "sum", "line", "whole"])
def test_all_that_the_solutions_share_is_taught_once_before_a_choice(name):
    puzzle, solutions = Arrangement.of(**SOURCES[name]), every_layout(name)
    hint = next(hint for hint in follow_hints(puzzle) if not hint.forced)
    taught = reduce(Arrangement.play, hint.moves[:-1], hint.puzzle)
    seen = Marked(taught, {}, puzzle.statement.shape.outline)
    for cell, can in seen.can.items():
        true = {each.numbers[cell] for each in solutions}
        assert can == true or len(true) > 1
    assert all(map(seen.is_laid, set.intersection(*({*each.dominoes} for each in solutions))))
    assert [step.rule for step in arrangement.hint(taught).steps] == ["choice"]


def test_a_clue_that_is_written_as_a_rule_is_not_cited():
    puzzle = Arrangement.of(board="aa", tiles="0..6", rules=["sum(a) = 7", "r1c1 = 3"])
    first, _ = arrangement.hint(puzzle).steps
    assert first.text == "Group a must total 7 and has 3, so r1c2 is 4."


def test_a_hint_says_what_to_lift_and_why():
    best = Arrangement.parse("window").changed(rules=["sum(runs) = S"], maximize="S")
    hint = arrangement.hint(Arrangement.parse(str(best), placed="0-1 at r1c1-r1c2"))
    assert list(map(str, hint.moves)) == ["lift r1c1"]
    assert hint.conflict[-1].text.endswith("That can't work.")


def test_a_tile_that_breaks_a_clue_or_needs_a_search_has_a_conflict():
    puzzle = Arrangement.of(board="aa", tiles="0..6", rules=["r1c1 = 3"])
    (step,) = arrangement.hint(puzzle.play(Lay(((0, 0), (0, 1)), (1, 2)))).conflict
    assert step.text == "r1c1 must be 3, and r1c1 is 1. That can't work."
    puzzle = fresh("window", logic="fiendish").puzzle
    lays = [move for move in puzzle.legal_moves() if isinstance(move, Lay)][::5]
    for hint in (arrangement.hint(puzzle.play(move)) for move in lays):
        assert bool(hint.wrong) == bool(list(arrangement_steps(hint.puzzle, hint.conflict or ())))


@pytest.mark.parametrize("seed", range(6))
def test_as_few_tiles_as_possible_are_lifted(seed):
    rng, position = Random(seed), Arrangement.of(**SOURCES["window"])
    solutions = every_layout("window")
    for _ in range(3):
        lays = [move for move in position.legal_moves() if isinstance(move, Lay)]
        position = position.play(rng.choice(lays))

    def kept(layout):
        places = set(position.placed) & set(layout.dominoes)
        return {p for p in places if all(layout.numbers[c] == position.shown[c] for c in p)}

    rest = set(position.placed) - set(arrangement.hint(position).wrong)
    assert rest in map(kept, solutions)
    assert len(rest) == max(len(kept(each)) for each in solutions)


def test_a_tile_off_the_outline_is_lifted():
    hint = arrangement.hint(Arrangement.parse(str(fresh("sum").puzzle), placed="r1c1-r2c1"))
    assert hint.wrong == (((0, 0), (1, 0)),)


def test_a_plain_tile_needs_no_numbers_to_count_as_laid():
    hint = arrangement.hint(Arrangement.parse('board = "2x2"', placed="r1c1-r2c1"))
    assert (hint.laid, len(hint.moves)) == (((0, 1), (1, 1)), 1)


@pytest.mark.parametrize("name", SOURCES)
def test_hints_finish_a_puzzle_with_many_solutions_and_say_truly_what_is_forced(name):
    puzzle = Arrangement.of(**SOURCES[name])
    best = arrangement.solve(puzzle).best
    solutions = [each for each in every_layout(name) if puzzle.value_of(each) == best]
    for hint in follow_hints(puzzle):
        tiles = [
            {(place, *map(each.numbers.get, place)) for place in each.dominoes}
            for each in solutions
        ]
        forced = {tile for tile in set.intersection(*tiles) if tile[0] not in hint.puzzle.placed}
        laid = hint.moves[-1].domino, *hint.moves[-1].numbers
        assert laid in forced if hint.forced else not forced
        solutions = [each for each, own in zip(solutions, tiles, strict=True) if laid in own]
    assert len(solutions) == 1


def test_explanations_are_short_and_true():
    examples = {}
    for puzzle in graded_samples():
        answer = arrangement.solve(puzzle, explain=True)
        assert answer.unique
        for step in arrangement_steps(puzzle, answer.steps):
            examples[step.rule, *sorted({each.kind for each in step.premises})] = puzzle, step
        for step in answer.steps:
            assert step.laid in (None, *answer.dominoes)
            assert set(step.struck).isdisjoint(answer.dominoes)
            assert all(answer.solution.numbers[cell] in can for cell, can in step.numbers)
    assert len(examples) > 12
    for puzzle, step in examples.values():
        check_arrangement_step(puzzle, step)


def first_reasons(puzzle):
    """Yield each position on the way to the solution, with the reason for its hint."""
    solution = arrangement.solve(puzzle).solution
    for hint in follow_hints(puzzle):
        reasoner = Reasoner(hint.puzzle, Deadline())
        yield hint.puzzle, reasoner.sheet, next(reasoner.reasons(solution))


def test_the_cited_conditions_alone_force_each_tile():
    for puzzle in (*graded_samples(), fresh("window", logic="fiendish").puzzle):
        for position, sheet, reason in first_reasons(puzzle):
            proofs = [each for each in reason.findings if isinstance(each, SearchProof)]
            cited = proofs[0].conditions if proofs else cited_by(reason.findings)
            rules = [replace(puzzle.rules[0], conditions=(each,)) for each in cited]
            clues = {c: each[0] for c, each in sheet.demands.numbers.items() if len(each) == 1}
            statement, place = replace(puzzle.statement, rules=rules), sheet.domino(reason.place)
            found = list(layouts(statement, clues, position.placed, Steps(10**9)))
            assert all(place in layout.dominoes for layout in found)
            assert {tuple(map(each.numbers.get, place)) for each in found} == {reason.numbers}
