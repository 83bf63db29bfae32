"""The sections of a book: for each kind its rules, its worked example and its puzzles."""

from collections.abc import Sequence

from dominolab.app.phrases import our_phrases, say
from dominolab.app.views import key_of, plate_of
from dominolab.pictures.books.items import IN_BOOK, KINDS, Item
from dominolab.pictures.books.texts import examples
from dominolab.pictures.layout.design import NumberedPuzzle, Section, WorkedExample
from dominolab.puzzles.copies import form_of


def by_kind(items: Sequence[Item]) -> list[Item]:
    """Bring each kind together, and keep the order within it."""
    return sorted(items, key=lambda item: list(KINDS).index(item.puzzle.name))


def sections_of(items: Sequence[Item], with_examples: bool) -> tuple[list[Section], list[str]]:
    """Return the sections, whose puzzles are numbered in the order of `items`, and any warnings."""
    sections, notes = [], []
    for name in KINDS:
        numbered = {at: item for at, item in enumerate(items, 1) if item.puzzle.name == name}
        if not numbered:
            continue
        from_one = all(item.lowest for item in numbered.values())
        rules = say(f"{name}.rules") + (f" {say('notes.from_one')}" if from_one else "")
        example = example_of(name, from_one) if with_examples and name in examples() else None
        if example and form_of(example.puzzle) in (form_of(x.puzzle) for x in numbered.values()):
            notes.append(f"{name} has no worked example, since ours is one of the book's puzzles")
            example = None
        problems = [_problem(*each) for each in numbered.items()]
        title, answers = say(f"{name}.title"), say(f"{name}.answers")
        sections.append(Section(title, rules, answers, example and _worked(example), problems))
    return sections, notes


def example_of(name: str, from_one: bool = False) -> Item:
    puzzle = KINDS[name].reader.puzzle.parse(examples()[name]["puzzle"])
    return Item.solved(IN_BOOK[name].from_one(puzzle) if from_one else puzzle, None, None)


def _worked(example: Item) -> WorkedExample:
    """In the steps, a slot such as {2} is that number as the example shows it."""
    numbers = {str(number): number + example.lowest for number in range(10)}
    steps = say(f"{example.puzzle.name}.steps", **numbers).splitlines()
    return WorkedExample(plate_of(example.puzzle), key_of(example.answer), steps)


def _problem(number: int, item: Item) -> NumberedPuzzle:
    name = item.puzzle.name
    kind, key = say(f"{name}.title"), f"grades.{item.grade}"
    grade = say(key) if key in our_phrases() else item.grade or ""  # a level may be any label
    plates = plate_of(item.puzzle), key_of(item.answer)
    return NumberedPuzzle(number, kind, grade, item.id, *plates, IN_BOOK[name].cell)
