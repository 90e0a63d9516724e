from random import Random

import pytest
from shapes import exact_facts

from kelpoly_edu.generator import (
    FAMILIES,
    NoSuchFigure,
    family_figure,
    family_of,
    is_tilted,
    matching_figure,
)
from kelpoly_edu.meaning import And, Count, Is, Not
from kelpoly_edu.nearly import near_misses
from kelpoly_edu.repertoire import TIERS


@pytest.mark.parametrize("tilted", [True, False])
@pytest.mark.parametrize("family", FAMILIES)
def test_each_family_comes_clear_and_posed_as_asked(family, tilted):
    for grid in (None,) if family == "equilateral_triangle" else (None, 10):
        figure = family_figure(family, Random(7), tilted, grid)
        assert figure == family_figure(family, Random(7), tilted, grid)
        assert family_of(figure) == family
        assert not near_misses(figure)
        assert is_tilted(figure) == tilted or family in ("rhombus", "kite", "dart")
        if grid:
            assert {value for vertex in figure.vertices for value in vertex} <= set(range(11))


def test_figures_vary():
    rng = Random(0)
    assert len({family_figure("trapezoid", rng).facts.angles for _ in range(10)}) >= 8


def test_every_question_of_the_computer_has_an_example_and_a_counter_example():
    rng = Random(3)
    for meaning in TIERS[0]:
        assert meaning.holds(matching_figure(meaning, rng))
        assert not meaning.holds(matching_figure(Not(meaning), rng))


def test_a_description_on_a_grid():
    wanted = And((Count("right_angles", "==", 2), Count("parallel_pairs", "==", 0)))
    facts = exact_facts(matching_figure(wanted, Random(1), grid=8).vertices)
    assert (facts["right"], facts["parallel_pairs"]) == (2, 0)


def test_an_impossible_figure_is_refused():
    with pytest.raises(NoSuchFigure):
        matching_figure(Is("equilateral_triangle"), Random(0), grid=4)
