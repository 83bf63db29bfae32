"""The browser app: a stateless server on the catalogue, and the page's own files in `static/`."""
