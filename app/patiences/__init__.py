"""The face of the patiences: their verbs, words, figures and gestures."""
