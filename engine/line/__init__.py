"""The games in which matching tiles are laid on open ends."""
