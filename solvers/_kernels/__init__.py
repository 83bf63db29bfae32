"""The compiled searches. Private: the modules in `dominolab.solvers` are their interface."""
