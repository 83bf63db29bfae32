"""Plain programs to time dominolab against: what one would write from the rules in an afternoon.

They import nothing from dominolab, so each benchmark also checks our answers against theirs.
"""
