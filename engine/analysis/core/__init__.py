"""The compiled core of the line games, for positions with every tile known.

`core.h` has the state machine, on `rules.h`, `table.h` and `state.h`. On it stand the exact search
(`search.h`), the simple players (`players.h`), guesses of hidden tiles (`guessing.h`) and the
expert (`expert.h`). `lowering.py` turns rules and positions into its numbers.
"""
