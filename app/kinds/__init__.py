"""One module for each kind in the catalogue, with its `KIND`; and what several share."""
