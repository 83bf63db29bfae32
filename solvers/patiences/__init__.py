"""The verbs of the patiences. Those on a position take any patience; those on `Rules` take the
patiences whose rules are data."""

from lazy_loader import attach_stub

# The names are in `__init__.pyi`. Each is imported when it is first used.
__getattr__, __dir__, __all__ = attach_stub(__name__, __file__)
