"""What the searches of Solo 1 and Solo 2 share, with the kernels of both."""
