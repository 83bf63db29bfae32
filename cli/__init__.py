"""The `dominolab` command: options and printing, with no rules of its own."""

from dominolab.cli.root import main

__all__ = ["main"]
