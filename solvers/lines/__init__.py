"""What the solvers of Chain, Speed and Prophet share.

`results` and `verbs` are written once for the family. `euler` lays or lists lines of all the tiles,
`trails` finds the best line of some of them, and `counts` counts both sorts.
"""
