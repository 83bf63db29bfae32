"""Arrangements: solve, count, hint, grade and generate; and the CP-SAT model, to add to."""

from lazy_loader import attach_stub

# The names are in `__init__.pyi`. Each is imported when it is first used.
__getattr__, __dir__, __all__ = attach_stub(__name__, __file__)
