"""A person's own puzzle: guessing its kind, and the draft in which it is edited."""
