"""Rendering a figure of `views` as SVG, with or without targets to click."""

from dominolab.drawing.svg import render

__all__ = ["render"]
