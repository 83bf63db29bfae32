"""Reasoning about an arrangement as a person would, for its hints, grades and generator."""
