"""Solo 1 and Solo 2, which have kernels of their own. `patiences/` has those given as data."""
