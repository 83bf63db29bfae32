# cython: boundscheck=True
"""The core for every set and table that the rules allow."""

cdef extern from *:
    "#define LARGE"

include "binding.pxi"
