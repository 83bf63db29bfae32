# cython: boundscheck=True
"""The core for up to double-nine and four seats."""

include "binding.pxi"
