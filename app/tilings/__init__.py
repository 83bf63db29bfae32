"""The face of the tilings: their verbs, words, figures and gestures."""
