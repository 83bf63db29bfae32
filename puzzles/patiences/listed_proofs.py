"""The JSON of a proof that lists, as texts, every position that play can reach."""

import json
from collections.abc import Sequence
from typing import NamedTuple

from dominolab.errors import InputError
from dominolab.puzzles.claims import Claims


class ProofFormat(NamedTuple):
    name: str
    version: int

    def write(self, puzzle: object, positions: Sequence[str]) -> str:
        record = {"format": self.name, "version": self.version, "puzzle": str(puzzle)}
        return json.dumps(record | {"positions": positions}, indent=1)

    def read(self, claims: Claims) -> tuple[str, ...]:
        """Return the positions for the caller to check, and tick off the proof's keys."""
        record = claims.record
        if (record.get("format"), record.get("version")) != self:
            cause = f"expected a proof in version {self.version} of the format {self.name}"
            raise InputError(cause)
        positions = record.get("positions")
        if not isinstance(positions, list) or not all(isinstance(p, str) for p in positions):
            raise InputError('"positions" must be a list of texts')
        claims.tick("format", "version", "positions")
        return tuple(map(str, positions))
