"""What the solvers of Dominosa, Pips and Squared share."""
