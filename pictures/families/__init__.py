"""How each family of puzzles or games is shown. `pictures.views` finds a module by its name."""
