import json
from dataclasses import replace

import pytest
from indic_table import IndicTable

from classroom_edu.errors import Refused
from classroom_edu.game import Event, Viewer
from indic_edu.material import school_packs


def enigma(table):
    return table.state.cases[-1].enigma.text


def test_fewer_clues_win_more_points():
    table = IndicTable(2, "solo")
    for passes in range(6):
        for _ in range(passes):
            table.act("pass", 0)
        if passes < 5:
            table.act("guess", 0, text=enigma(table).upper())
        assert table.view(0)["cases"][0]["enigma"] == enigma(table)
        table.act("next", 0)
    assert table.view(0)["points"] == [5, 4, 3, 2, 1, 0]
    assert (table.totals, table.state.finished) == ([15, 0], True)
    assert len({played["cases"][0]["enigma"] for played in table.query("history")["rounds"]}) == 6


def test_the_geometry_pack_can_be_chosen():
    stock = IndicTable(2, "solo", pack="geometry").state.stock
    assert {item.enigma for item in stock} <= set(school_packs()[0].enigmas)


def test_the_enigma_and_the_clues_to_come_are_not_sent():
    table = IndicTable(2, "solo")
    sent = json.dumps([table.view(0), table.query("history")], ensure_ascii=False)
    first, *later = (clue.text for item in table.state.stock for clue in item.clues)
    assert f'"{first}"' in sent
    assert not [text for text in (enigma(table), *later) if f'"{text}"' in sent]
    with pytest.raises(Refused):
        table.query("secret")


def test_a_near_miss_may_be_corrected_once_and_an_empty_guess_costs_nothing():
    table = IndicTable(2, "solo")
    start = table.events[0]
    stock = [start.data["stock"][0] | {"enigma": {"text": "poisson"}}]
    table.state = None
    table.store([replace(start, data=start.data | {"stock": stock})])
    with pytest.raises(Refused, match="Écris"):
        table.act("guess", 0, text=" ")
    with pytest.raises(Refused):
        table.act("pass", Viewer(teacher=True))
    table.act("guess", 0, text="poison")
    assert table.events[-1] == Event("nearly_guessed", {"said": "poison"}, 0)
    assert (table.view(0)["near"], table.view(0)["worth"]) == ("poison", 5)
    table.act("guess", 0, text="poison")
    assert (table.view(0)["near"], table.view(0)["worth"]) == (None, 4)
