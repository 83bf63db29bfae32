"""The routes of the API. Each module has a `router`, and pure functions that do the work."""
