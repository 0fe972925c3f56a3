from itertools import pairwise
from random import Random
from unittest.mock import Mock

import pytest
from nicegui import Client, ui
from nicegui.page import page

from rules.bounds import EDITIONS, game_of
from rules.bounds import GAME as BOUNDS
from rules.protocol import Step
from tests.rules.bounds.positions import FIRST, game
from tests.support.bounds_cards import second_content, second_edition
from ui.feeds.scene import Participant, Scene
from ui.games.bounds import SCREENS
from ui.games.bounds.art.buildings import building
from ui.games.bounds.art.symbols import marvel_picture
from ui.games.motion import Motion
from ui.kit.model import Model

PLAYERS = (Participant("Ada", 0), Participant("Bo", 3))


@pytest.fixture(autouse=True)
def client():
    with Client(page("/")) as client:
        yield client
    client.delete()


@pytest.fixture(scope="module")
def second(tmp_path_factory):
    return second_edition(tmp_path_factory.mktemp("editions"))


def scenes(edition, viewer):
    steps = (
        Step(BOUNDS.view(state, viewer), state.board.mover, str(move), BOUNDS.view(after, viewer))
        for state, move, after in game(2, game_of(edition))
    )
    return [Scene(step.after, PLAYERS, step) for step in steps]


def built(builder, *arguments):
    with ui.element() as holder:
        builder(*arguments)
    return holder


def looks(holder):
    still = (each for each in holder.descendants() if not isinstance(each, Motion))
    return [(each.classes, sorted(each.props.items()), getattr(each, "text", "")) for each in still]


def names_in(holder, edition):
    shown = str(looks(holder))
    return [item.name for item in edition.items.values() if item.name in shown]


@pytest.mark.parametrize(("screen", "viewer"), [("table", None), ("phone", None), ("phone", 0)])
def test_screens_of_two_card_sets_follow_any_jump_to_what_a_new_screen_would_show(second, screen, viewer):
    def draw(scene):
        return built(SCREENS.table, scene) if screen == "table" else built(SCREENS.phone, scene, Mock())

    games = {edition: scenes(edition, viewer) for edition in (FIRST, second)}
    models = {edition: Model(played[0]) for edition, played in games.items()}
    screens, rng = {edition: draw(model) for edition, model in models.items()}, Random(0)
    for _ in range(6):
        for own, other in ((FIRST, second), (second, FIRST)):
            first = rng.randrange(len(games[own]))
            for scene in games[own][first : first + 10]:
                models[own].set(scene)
            assert looks(screens[own]) == looks(draw(Model(scene)))
            assert names_in(screens[own], own)
            assert not names_in(screens[own], other)


def test_lifting_a_card_sends_only_that_card_and_the_tray(client):
    scene, controls = next(scene for scene in scenes(FIRST, 0) if scene.view.spread), Mock()
    built(SCREENS.phone, Model(scene), controls)
    _, pick = controls.pick.call_args.args
    client.outbox.updates.clear()
    pick(f"card {scene.view.board.free_cards()[0]}")
    sent = client.outbox.updates.values()
    outside = [
        each for each in sent if not any("bd-tray" in up.classes for up in each.ancestors(include_self=True))
    ]
    assert [each.props["aria-pressed"] for each in outside] == [True]


def test_a_move_sends_few_of_the_spreads_slots(client):
    played = scenes(FIRST, None)
    built(SCREENS.table, scene := Model(played[0]))
    for before, after in pairwise(played):
        client.outbox.updates.clear()
        scene.set(after)
        if before.view.spread and before.view.board.season == after.view.board.season:
            # The card taken, the gap before it, and the two that it may have freed.
            assert sum("bd-slot" in each.classes for each in client.outbox.updates.values()) <= 4


def test_the_table_shows_the_buildings_of_open_cards_alone_and_a_new_one_sends_only_its_row(client):
    played = scenes(FIRST, None)
    table = built(SCREENS.table, scene := Model(played[0]))
    banks = [each for each in table.descendants() if "bd-bank" in each.classes]

    def drawn_in(holder):
        shown = str(looks(holder))
        return {card for card in FIRST.cards if building(FIRST, card) in shown}

    for before, after in pairwise(played):
        client.outbox.updates.clear()
        scene.set(after)
        board = after.view.board
        if after.last.told.startswith("build"):
            assert sum(each.parent_slot.parent in banks for each in client.outbox.updates.values()) == 1
        owned = [set(town.owned) & set(FIRST.cards) for town in board.towns]
        assert list(map(drawn_in, banks)) == owned
        assert drawn_in(table) <= {*board.faces, *before.view.board.faces, *board.sold, *owned[0], *owned[1]}


def test_the_guide_deal_and_final_towns_are_those_of_the_edition(second, monkeypatch):
    monkeypatch.setitem(EDITIONS, 2, second)
    for own, other in ((FIRST, second), (second, FIRST)):
        piles = {}
        game_of(own).start(2, lambda pile, ids, piles=piles: piles.setdefault(pile, tuple(ids)))
        guide, deal = built(SCREENS.rules, own.number), built(SCREENS.deal, own.number, piles, 2)
        towns = built(SCREENS.secrets, [scenes(own, seat)[-1].view for seat in (0, 1)], PLAYERS)
        assert len(names_in(guide, own)) == len(names_in(deal, own)) == len(own.items)
        assert names_in(towns, own)
        assert not any(names_in(drawn, other) for drawn in (guide, deal, towns))


def test_the_guide_needs_no_links_and_no_card_of_every_kind(tmp_path, monkeypatch):
    content = second_content()
    for card in content["cards"]:
        card |= {"link": None, "free_with": None, "kind": card["kind"].replace("craft", "yard")}
    monkeypatch.setitem(EDITIONS, 2, plain := second_edition(tmp_path, content))
    assert len(names_in(built(SCREENS.rules, 2), plain)) == len(plain.items)


def test_new_marvels_each_get_a_different_picture(second):
    assert len({marvel_picture(second, marvel) for marvel in second.marvels}) == len(second.marvels)
