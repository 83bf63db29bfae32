"""A check of a step's premises that knows nothing of the techniques.

Each premise becomes bounds on sums of yes-or-no unknowns: whether a cell shows a number, whether
two cells are one tile, and which tile that is. CP-SAT then looks for a board that keeps the
premises and denies the step.
"""

from collections import Counter
from functools import cache
from itertools import chain, pairwise

from ortools.sat.python import cp_model

from dominolab.puzzles.tilings.board import around
from dominolab.puzzles.tilings.moves import Lay, Lift, RuleOut, Strike, Write
from dominolab.solvers.tilings.premises import Premise

MANY = 10_000


class Boards:
    """The boards, whole or in part, on which no tiles overlap and each of the `cells` shows one of
    the `numbers`. A kind of puzzle may add rules that go without saying: numbers that are `shown`,
    `blocks` of cells that match, and `tiles` that are each laid at most once `among` some places,
    or all."""

    def __init__(self, cells, numbers, shown=None, blocks=(), tiles=(), among=None):
        self.cells, self.numbers, self.shown = set(cells), tuple(numbers), shown or {}
        self.model = cp_model.CpModel()
        self.showing, self.pairing = cache(self._showing), cache(self._pairing)
        self.lies = cache(self._lies)
        for block in blocks:
            self.require(self.bounds(Premise("same", tuple(block))))
        among = self.places(self.cells) if among is None else among
        for tile in tiles:
            self.model.add(sum(self.lies(tile, place) for place in among) <= 1)

    def _showing(self, cell):
        numbers = [self.shown[cell]] if cell in self.shown else self.numbers
        unknowns = {n: self.model.new_bool_var("") for n in numbers}
        self.model.add_exactly_one(unknowns.values())
        return unknowns

    def _pairing(self, cell):
        unknowns = {place: self.model.new_bool_var("") for place in self.places([cell])}
        self.model.add_at_most_one(unknowns.values())
        return unknowns

    def _lies(self, tile, place):
        turns = []
        for a, b in {tuple(tile), tuple(tile)[::-1]}:
            first, second = self.showing(place[0]).get(a), self.showing(place[1]).get(b)
            if first is not None and second is not None:
                turns.append(turn := self.model.new_bool_var(""))
                parts = [self.laid(place), first, second]
                self.model.add_bool_and(parts).only_enforce_if(turn)
                self.model.add_bool_or([turn, *(~part for part in parts)])
        return sum(turns)

    def places(self, cells):
        return sorted({(min(a, b), max(a, b)) for a in cells for b in around(a) if b in self.cells})

    def laid(self, place):
        first, second = (self.pairing(cell)[min(place), max(place)] for cell in place)
        self.model.add(first == second)
        return first

    def count(self, cells, numbers):
        return sum(self.showing(cell).get(n, 0) for cell in cells for n in numbers)

    def bounds(self, fact):
        """Return a premise or a move as sums, each with the least and the most that it may be."""
        match fact:
            case Lay(place, numbers):
                halves = zip(place, numbers or (), strict=False)
                return [
                    (self.laid(place), 1, 1),
                    *((self.count([c], [n]), 1, 1) for c, n in halves),
                ]
            case Lift():
                return []
            case Strike(place):
                return [(self.laid(place), 0, 0)]
            case Write(cell, number):
                return [(self.count([cell], [number]), 1, 1)]
            case RuleOut(cell, number):
                return [(self.count([cell], [number]), 0, 0)]
            case Premise("shows", cells, numbers):
                return [(self.count([cell], numbers), 1, 1) for cell in cells]
            case Premise("total", cells, count=count, sign=sign):
                ends = {"<": (-MANY, count - 1), ">": (count + 1, MANY)}.get(sign, (count, count))
                return [(sum(n * self.count(cells, [n]) for n in self.numbers), *ends)]
            case Premise("same", cells):
                return [
                    (self.count([a], [n]) - self.count([b], [n]), 0, 0)
                    for a, b in pairwise(cells)
                    for n in self.numbers
                ]
            case Premise("different", cells):
                return [(self.count(cells, [n]), 0, 1) for n in self.numbers]
            case Premise("supply", cells, numbers, count=count, sign=sign):
                return [(self.count(cells, numbers), count if sign else -MANY, count)]
            case Premise("partners", cells, places=places):
                return [(sum(self.laid(p) for p in places if c in p), 1, MANY) for c in cells]
            case Premise("places", tiles=tiles, places=places):
                return [
                    (sum(self.lies(tile, place) for place in places), count, MANY)
                    for tile, count in Counter(tiles).items()
                ]
            case Premise("tiles", cells, tiles=tiles):
                places, counts = self.places(cells), Counter(tiles)
                return [
                    *((self.laid(p) - sum(self.lies(t, p) for t in counts), 0, 0) for p in places),
                    *((sum(self.lies(t, p) for p in places), 0, n) for t, n in counts.items()),
                ]
            case Premise("laid", places=places):
                return [(self.laid(place), 1, 1) for place in places]
        raise ValueError(fact)

    def require(self, bounds):
        """Keep all the bounds."""
        self.model.add_bool_or([self.switch(bounds)])

    def switch(self, bounds):
        """Return an unknown that, if true, keeps all the bounds."""
        switch, zero = self.model.new_bool_var(""), self.model.new_constant(0)
        for total, least, most in bounds:
            self.model.add_linear_constraint(zero + total, least, most).only_enforce_if(switch)
        return switch

    def deny(self, facts):
        """Break at least one of the facts."""
        bounds = [each for fact in facts for each in self.bounds(fact)]
        outside = [[(total, -2 * MANY, least - 1)] for total, least, _ in bounds]
        outside += [[(total, most + 1, 2 * MANY)] for total, _, most in bounds]
        self.model.add_bool_or([self.switch(each) for each in outside])

    def exist(self, switches):
        model, solver = self.model.clone(), cp_model.CpSolver()
        model.add_bool_and([model.get_bool_var_from_proto_index(s.index) for s in switches])
        solver.parameters.num_workers = 1
        solver.parameters.symmetry_level = solver.parameters.cp_model_probing_level = 0
        status = solver.solve(model)
        assert status in (cp_model.OPTIMAL, cp_model.INFEASIBLE)
        return status == cp_model.OPTIMAL


def findings(step):
    """Return all that a step says it has found. A contradiction finds nothing."""
    return [
        *([Lay(step.laid)] if step.laid else []),
        *map(Strike, step.struck),
        *(Premise("shows", (cell,), numbers) for cell, numbers in step.numbers),
        *step.facts,
    ]


def check_premises(step, cells, numbers, kind=Boards, **rules):
    """Check that a step's premises force what it finds, or can't all hold if it finds nothing, and
    that none can be dropped. A what-if may also use that what it `assumed` is false; check the
    steps of its trial one by one. The other arguments are those of `Boards`."""
    boards = kind(cells, numbers, **rules)
    switches = [boards.switch(boards.bounds(premise)) for premise in step.premises]
    if found := findings(step):
        boards.deny(found)
    if step.trial:
        boards.deny(step.assumed)
    assert not boards.exist(switches), f"the premises don't force: {step}"
    for at, premise in enumerate(step.premises):
        assert boards.exist(switches[:at] + switches[at + 1 :]), f"{premise} is spare in: {step}"


def with_trials(steps):
    return [each for step in steps for each in (step, *with_trials(step.trial))]


def check_dominosa_step(puzzle, step):
    """The numbers go without saying, and so does that no tile is used twice."""
    shown = puzzle.shown
    places = [place for premise in step.premises for place in premise.places]
    places += [*step.struck, *(move.domino for move in step.assumed)]
    tiles = {tuple(sorted(map(shown.get, place))) for place in places}
    check_premises(step, shown, set(shown.values()), shown=shown, tiles=sorted(tiles))


def check_squared_step(puzzle, step):
    """It goes without saying that a block shows one number, and that no tile is used twice. The
    cells and places that a step does not mention can stay uncovered, so they are left out."""
    if step.rule in ("search", "naming", "choice"):
        return
    places = [*step.struck, *(p for premise in step.premises for p in premise.places)]
    cells = {*step.cells, *chain(*places), *chain(*(premise.cells for premise in step.premises))}
    cells.update(cell for cell, _ in step.numbers)
    blocks = [[cell for cell in block if cell in cells] for block in puzzle.blocks]
    tiles = [tile for premise in step.premises for tile in premise.tiles] or puzzle.tiles
    rules = {"blocks": blocks, "tiles": tiles, "among": set(places)}
    check_premises(step, cells, range(puzzle.top + 1), **rules)
