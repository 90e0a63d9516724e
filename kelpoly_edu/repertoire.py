"""The questions that the computer may ask: one property at a time, the plainest first."""

from collections.abc import Collection
from functools import lru_cache

from kelpoly_edu.figure import Figure
from kelpoly_edu.meaning import Count, Is, Meaning, topics


def _at_least(key: str, *numbers: int) -> list[Meaning]:
    return [Count(key, ">=", n) for n in numbers]


def _exactly(key: str, *numbers: int) -> list[Meaning]:
    return [Count(key, "==", n) for n in numbers]


def _traits(*keys: str) -> list[Meaning]:
    return [Is(key) for key in keys]


# A later tier is used only where it scores more. The last holds what a child may read two ways.
TIERS: tuple[list[Meaning], ...] = (
    [
        *_traits("triangle", "quadrilateral", "square", "rectangle", "rhombus", "parallelogram"),
        *_traits("isosceles_triangle", "equilateral_triangle", "right_triangle"),
        *_traits("all_sides_equal", "all_angles_right", "all_angles_acute"),
        *_traits("diagonals_perpendicular", "diagonals_equal"),
        *_exactly("sides", 3, 4),
        *_at_least("right_angles", 1, 2),
        *_exactly("right_angles", 1, 2),
        *_at_least("obtuse_angles", 1, 2),
        *_at_least("reflex_angles", 1),
        *_at_least("equal_sides", 2),
        *_at_least("parallel_pairs", 1),
        *_exactly("parallel_pairs", 1, 2),
        *_at_least("axes", 1, 2),
        *_exactly("axes", 1),
    ],
    [
        *_traits("adjacent_sides_equal", "opposite_sides_equal", "perpendicular_sides"),
        *_traits("all_angles_equal", "diagonals_bisect", "centre", "kite"),
        *_at_least("acute_angles", 1, 2, 3),
        *_exactly("acute_angles", 1, 2),
        *_at_least("obtuse_angles", 3),
        *_exactly("obtuse_angles", 1, 2),
        *_at_least("equal_sides", 3),
        *_at_least("equal_angles", 2, 3),
        *_at_least("axes", 3),
        *_exactly("axes", 2),
    ],
    [
        *_exactly("equal_sides", 2, 3),
        *_exactly("equal_angles", 2, 3),
        *_exactly("equal_side_pairs", 1, 2),
    ],
)
_ALL = [meaning for tier in TIERS for meaning in tier]


@lru_cache(maxsize=1024)
def _answers(figure: Figure) -> tuple[bool, ...]:
    return tuple(meaning.holds(figure) for meaning in _ALL)


def splits(
    figures: Collection[Figure], allowed: Collection[str] | None = None, tiers: int = len(TIERS)
) -> dict[Meaning, int]:
    """Each question of the first `tiers` on `allowed` topics, with its OUI figures as bits."""
    rows = [_answers(figure) for figure in figures]
    return {
        meaning: sum(row[column] << bit for bit, row in enumerate(rows))
        for column, meaning in enumerate(_ALL[: sum(map(len, TIERS[:tiers]))])
        if allowed is None or topics(meaning)[0] in allowed
    }
