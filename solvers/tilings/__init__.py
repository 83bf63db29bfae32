"""The verbs and results of every puzzle on a board, written once over each kind's `Backend`."""
