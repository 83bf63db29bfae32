"""Importing this loads all that a worker is likely to need, so that a forked one starts at once."""

from contextlib import suppress
from importlib import import_module

from dominolab.app.catalogue import SUMMARIES, get_kind

for _name in SUMMARIES:
    with suppress(ModuleNotFoundError):  # a kind may share the module of another
        import_module(f"dominolab.pictures.families.{get_kind(_name).name}")
for _name in ("dominolab.web.server", "dominolab.web.worker", "networkx"):
    import_module(_name)
