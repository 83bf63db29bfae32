"""The face of the lines: their verbs, words, figures and gestures."""
