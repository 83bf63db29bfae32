"""Arrangements: lay these tiles on this shape so that some rules hold."""
