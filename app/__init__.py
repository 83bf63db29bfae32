"""All that a front end needs: the catalogue of puzzles and verbs, play sessions and books.

It returns values and bytes, and touches no file.
"""
