"""Exact values, advice, reviews and simulation."""
