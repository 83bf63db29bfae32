"""Each picture, described once as a Figure, which `svg.py` and `pdf.py` both render."""
