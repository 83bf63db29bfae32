"""Reading puzzles from text, in two stages.

The first is shared. `page` finds the data among titles, notes and lists, with `tables` for columns,
and `sheets` gathers it into one Sheet for each puzzle. The second is the Grammar of each
family, in its own folder, which is strict: it skips nothing.
"""
