"""The face of a Solo game with other rules. It adds the line to that of any patience."""
