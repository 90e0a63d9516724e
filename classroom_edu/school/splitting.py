"""How many pupils sit at each table."""


def table_sizes(pupils: int, allowed: range, best: int) -> list[int]:
    """Allowed sizes, as near to `best` as can be, for as many of the pupils as can be seated."""
    for seated in range(pupils, 0, -1):
        splits = [_even(seated, tables) for tables in range(1, seated + 1)]
        if possible := [sizes for sizes in splits if all(size in allowed for size in sizes)]:
            return min(possible, key=lambda sizes: sum((size - best) ** 2 for size in sizes))
    return []


def _even(pupils: int, tables: int) -> list[int]:
    size, extra = divmod(pupils, tables)
    return [size] * (tables - extra) + [size + 1] * extra
