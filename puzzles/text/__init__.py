"""Reading puzzles from text, in two stages.

The first is shared. `page` finds the data among titles, notes and lists, with `tables` for columns,
and `sheets` gathers it into one Sheet for each puzzle. The second is a Grammar for each kind of
puzzle (`deals`, `hands`, `boards`, `dominosa`, `pips`), which is strict: it skips nothing.
"""
