import re
from random import Random
from xml.etree import ElementTree

from rules.bounds.content import SEASONS
from tests.rules.bounds.positions import FIRST, town
from ui.games.bounds.art import cards, glyphs, townscape
from ui.games.bounds.art.buildings import BUILDINGS, building, is_in_the_river
from ui.games.bounds.art.marvels import PICTURES
from ui.games.bounds.art.symbols import definitions
from ui.games.bounds.board.bank import still_bank
from ui.games.bounds.board.tiles import tile
from ui.kit.assets import stylesheet


def test_every_drawing_that_a_piece_uses_is_defined():
    drawn = {element.get("id") for element in ElementTree.fromstring(definitions())}
    markup = "".join((*(tile(FIRST, item) for item in FIRST.items), *map(cards.back, SEASONS)))
    markup += definitions() + still_bank(town("maypole"), 0)
    used = set(re.findall(r"href=.#([\w-]+)", markup))
    assert len(used) > len(FIRST.marvels)
    assert used <= drawn


def test_each_marvel_has_a_picture_of_its_own():
    assert set(PICTURES) == set(FIRST.marvels)
    assert len(set(PICTURES.values())) == len(FIRST.marvels)


def test_each_card_has_a_building_of_its_own_on_its_face():
    assert set(BUILDINGS) == set(FIRST.cards)
    assert len(set(BUILDINGS.values())) == len({building(FIRST, card) for card in FIRST.cards}) == 73
    assert all(building(FIRST, card) in cards.face(FIRST, card) for card in FIRST.cards)


def test_every_name_is_whole_and_held_inside_its_card():
    for card in FIRST.cards.values():
        lines = ElementTree.fromstring(cards.face(FIRST, card.id)).find("g[@class='bd-name']")
        assert " ".join(line.text for line in lines) == card.name
        assert all(int(line.get("textLength")) <= 94 for line in lines)


def test_a_town_has_a_plot_for_every_card_of_a_year_and_no_building_moves():
    for seed in range(20):
        built = Random(seed).sample(list(FIRST.cards), 60)
        whole = townscape.plots(FIRST, built)
        assert list(whole.values()) == built
        early = townscape.plots(FIRST, built[:20])
        assert early.items() <= whole.items()
        assert all(
            townscape.ROWS[plot.row].is_river == is_in_the_river(FIRST, card) for plot, card in early.items()
        )


def test_effects_that_differ_have_icons_that_differ():
    effects = {effect for item in FIRST.items.values() for effect in item.effects}
    assert len({glyphs.effect(effect) for effect in effects}) == len(effects)


def test_a_card_shows_an_icon_for_each_piece_of_its_cost():
    for card in FIRST.cards.values():
        assert tuple(re.findall(r"#bd-make-(\w+)", glyphs.cost(card).drawing)) == card.cost.materials
        assert glyphs.cost(card).drawing in cards.face(FIRST, card.id)


def test_what_every_page_is_sent_names_no_card_marvel_or_insight():
    sent = definitions() + stylesheet().content + "".join(map(cards.back, SEASONS))
    assert [
        item
        for item in (*FIRST.cards, *FIRST.marvels, *FIRST.insights)
        if item in sent or FIRST.items[item].name in sent
    ] == []
