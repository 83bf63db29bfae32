PATHS: tuple[str, ...]

def mark_wins(
    deals: range | bytes, path: str, from_double: bool = False
) -> tuple[int, bytearray]: ...
