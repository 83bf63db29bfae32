"""All that a front end needs: the catalogue of puzzles and verbs, play sessions and books."""
