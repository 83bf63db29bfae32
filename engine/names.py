"""What the seats are called, in refusals, results and pictures."""

from collections.abc import Sequence
from dataclasses import dataclass

from dominolab.errors import listing

_MOST_IN_A_LABEL = 8  # characters


@dataclass(frozen=True)
class Names:
    """The names `given` to the seats; without them, a seat goes by its number. Words that are
    addressed to one player call that seat `you`.

    >>> Names().says(1, "holds"), Names(("Anna", "Boris")).says(1, "holds")
    ('seat 1 holds', 'Boris holds')
    >>> Names.addressing(1, sides=(0, 1, 0, 1)).several([1, 3])
    'you and your partner'
    """

    given: tuple[str, ...] = ()
    you: int | None = None

    @classmethod
    def addressing(cls, you: int, sides: Sequence[int]) -> "Names":
        """Return the names for the person in one seat. Seats with equal `sides` are partners."""
        given = [
            "your partner" if side == sides[you] else f"seat {seat}"
            for seat, side in enumerate(sides)
        ]
        given[you] = "you"
        return cls(tuple(given), you)

    def of(self, seat: int) -> str:
        return self.given[seat] if seat < len(self.given) else f"seat {seat}"

    def several(self, seats: Sequence[int]) -> str:
        if self.given or len(seats) == 1:
            return listing(map(self.of, seats), len(seats))
        return f"seats {listing(seats, len(seats))}"

    def says(self, seat: int, deed: str, your_deed: str | None = None) -> str:
        """Return a seat's name and what it does, or `your_deed` if that differs after 'you'."""
        return f"{self.of(seat)} {your_deed if your_deed and seat == self.you else deed}"

    def own(self, seat: int, thing: str) -> str:
        return f"your {thing}" if seat == self.you else f"{self.of(seat)}'s {thing}"

    def label(self, seat: int) -> str:
        """Return as much of a name as a picture has room for."""
        return "".join(filter(str.isprintable, self.of(seat)))[:_MOST_IN_A_LABEL]

    @property
    def are_personal(self) -> bool:
        """Whether the players go by names of their own, and so need no numbers."""
        return bool(self.given) and self.you is None

    def train(self, owner: int | None) -> str:
        """Name a seat's train, or with None the public one."""
        if not self.are_personal:
            return f"train {'m' if owner is None else owner}"
        return "the public train" if owner is None else f"{self.of(owner)}’s train"


SEATS = Names()
