"""Why a patience is lost, in words that a player can check against the tiles."""
