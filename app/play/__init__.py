"""Playing by pointing: what a player sees of a position, the gestures that make moves, and help.

`scene`, `gestures` and `help` each have a view whose default suits any position. A face registers
better ones for its own types, in its `gestures`.
"""
