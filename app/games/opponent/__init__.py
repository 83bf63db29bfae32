"""Playing one seat of a game against the computer, for the terminal and the browser alike."""
