"""Changes to the rules of a Solo game, which its own options may state as well."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from dominolab.errors import InputError, quote
from dominolab.puzzles.patiences.rules import Changes, Rules, get_rules, is_usual, read_changes
from dominolab.settings import each_once, typed

# The rules that each game's own class can follow, with their names as its options.
_OPTIONS = {
    "solo1": {"top": "top", "piles": "rows", "from-double": "from_double"},
    "solo2": {"top": "top", "hand": "hand", "refill": "refill"},
}
_SWITCHES = ("from-double", "refill")
_DESCRIPTION = ("title", "words")


class SoloRules(NamedTuple):
    """The `changes` to the rules of the game of this `name`. They may leave the top unsaid."""

    name: str
    changes: dict[str, object]

    @classmethod
    def of(cls, name: str, *changes: Changes, **options: object) -> "SoloRules":
        """Join changes and options, or raise InputError if they give a rule two values."""
        keys = {option: key for key, option in _OPTIONS[name].items()}
        pairs = [(option, value) for option, value in options.items() if _is_given(value)]
        pairs += [pair for each in changes for pair in read_changes(each).items()]
        pairs = [(key, value if key in _DESCRIPTION else _said(value)) for key, value in pairs]
        return cls(name, each_once((keys.get(key, key), value) for key, value in pairs))

    @property
    def is_variant(self) -> bool:
        """Whether they go beyond what the game's options can say."""
        others = self.changes.keys() - {*_OPTIONS[self.name], *_DESCRIPTION}
        return not all(is_usual(self.name, key, self.changes[key]) for key in others)

    @property
    def rules(self) -> Rules:
        return get_rules(self.name, self.changes)

    @property
    def options(self) -> dict[str, Any]:
        """The same changes as options, unless they make a variant."""
        own = {key: typed(self.changes[key]) for key in _OPTIONS[self.name] if key in self.changes}
        for key in _SWITCHES:
            if not isinstance(own.get(key, False), bool):
                raise InputError(f"{key} must be yes or no, not {quote(own[key])}")
        return {_OPTIONS[self.name][key]: value for key, value in own.items()}

    @property
    def description(self) -> Mapping[str, str]:
        given = {key: self.changes[key] for key in _DESCRIPTION if key in self.changes}
        return get_rules(self.name, given).description


def _is_given(option: object) -> bool:
    return option is not None and option is not False


def _said(value: object) -> object:
    """Return a value as a message should quote it."""
    value = typed(value)
    return ("yes" if value else "no") if isinstance(value, bool) else value
