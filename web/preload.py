"""Importing this loads all that a worker is likely to need, so that a forked one starts at once."""

from importlib import import_module
from pkgutil import iter_modules

from dominolab.app.catalogue import SUMMARIES, get_kind
from dominolab.pictures import families

for _name in SUMMARIES:
    get_kind(_name)
for _module in iter_modules(families.__path__, f"{families.__name__}."):
    import_module(_module.name)
for _name in ("dominolab.web.server", "dominolab.web.worker", "networkx"):
    import_module(_name)
