"""The names of the computer's players, for options and help, which load no strategy."""

STRENGTHS = {
    "beginner": "Lays the heaviest tile.",
    "club": "Plays by a club player's rules of thumb.",
    "expert": "Works out your tiles from your play.",
}
NONE, USUAL = "none", "usual"
STRATEGY_NAMES = ("random", "heaviest", "greedy", "club", "expert")
