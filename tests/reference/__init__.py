"""Slow, plain solvers that restate the rules, to hold the fast ones to."""
