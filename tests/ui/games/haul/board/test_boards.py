import re
from itertools import pairwise
from random import Random
from unittest.mock import Mock

import pytest
from nicegui import Client, ui
from nicegui.page import page

from rules.haul import EDITIONS, game_of
from rules.haul import GAME as HAUL
from rules.haul.words import road_name
from rules.protocol import RandomOrder, Step
from tests.support.haul_maps import ISLE, ISLE_GAME, VALLEY
from ui.feeds.scene import Participant, Scene
from ui.games.haul import SCREENS
from ui.kit.model import Model

DELTA = EDITIONS[4]
EXAMPLE = {"Pinecrest", "Saw Fork", "Cedar Gap", "Boltville"}
PLAYERS = (Participant("Ada", 0), Participant("Ben", 3), Participant("Cy", 1))


@pytest.fixture(autouse=True)
def client():
    with Client(page("/")) as client:
        yield client
    client.delete()


def scenes(game, viewer):
    state, rng = game.start(len(PLAYERS), RandomOrder(2)), Random(2)
    found = [Scene(HAUL.view(state, viewer), PLAYERS)]
    while waiting := HAUL.waiting(state):
        move = rng.choice(HAUL.moves(state, waiting[0]))
        state = HAUL.play(state, waiting[0], move)
        step = Step(found[-1].view, waiting[0], HAUL.tell(move, waiting[0], viewer), HAUL.view(state, viewer))
        found.append(Scene(step.after, PLAYERS, step))
    return found


def built(builder, *arguments):
    with ui.element() as holder:
        builder(*arguments)
    return holder


def board(scene):
    if scene.value.view.seat is None:
        return built(SCREENS.table, scene)
    return built(SCREENS.phone, scene, Mock())


def looks(holder):
    """Each element's looks, without what tells only of how it came to be there: motion, and the camera."""
    found = (
        (
            each.classes,
            sorted(item for item in each.props.items() if item[0] not in ("subject", "position", "move")),
            getattr(each, "text", ""),
        )
        for each in holder.descendants()
    )
    return sorted(map(str, found))


@pytest.mark.parametrize("viewer", [None, 0])
def test_boards_of_two_maps_follow_any_jump_to_what_a_new_board_would_show(viewer):
    games = {ISLE: scenes(ISLE_GAME, viewer), VALLEY: scenes(HAUL, viewer)}
    models = {edition: Model(game[0]) for edition, game in games.items()}
    boards, rng = {edition: board(model) for edition, model in models.items()}, Random(0)
    for _ in range(8):
        for edition, other in ((ISLE, VALLEY), (VALLEY, ISLE)):
            first = rng.randrange(len(games[edition]))
            for scene in games[edition][first : first + 6]:
                models[edition].set(scene)
            shown = looks(boards[edition])
            assert shown == looks(board(Model(scene)))
            assert not any(place.name in str(shown) for place in other.places.values())


def test_a_rivals_road_sends_nothing_of_the_map_the_hand_the_actions_or_other_seats_pieces(client):
    game = scenes(HAUL, 0)
    before, after = [
        (before, after)
        for before, after in pairwise(game)
        if after.last.told.startswith("road") and after.last.seat == 1
    ][-1]
    assert all(player.roads for player in before.view.players)
    board(scene := Model(before))
    client.outbox.updates.clear()
    scene.set(after)
    sent = str([each.props for each in client.outbox.updates.values()])
    assert set(re.findall(r"haul-built seat-(\d)", sent)) == {str(PLAYERS[1].colour)}
    assert not re.search("haul-stack|haul-road|data-pick': 'action", sent)


def test_the_cover_guide_deal_and_hands_are_those_of_the_edition(monkeypatch):
    monkeypatch.setitem(EDITIONS, 2, ISLE)
    for game, own, other in ((HAUL, VALLEY, ISLE), (ISLE_GAME, ISLE, VALLEY)):
        piles = {}
        state = game.start(3, lambda pile, ids, piles=piles: piles.setdefault(pile, tuple(ids)))
        views = [HAUL.view(state, seat) for seat in range(3)]
        for drawn in (
            SCREENS.cover(game.edition),
            str(looks(built(SCREENS.rules, game.edition))),
            str(looks(built(SCREENS.deal, game.edition, piles, 3))),
            str(looks(built(SCREENS.secrets, views, PLAYERS))),
        ):
            assert own.places["pinecrest"].name in drawn
            strangers = {place.name for place in other.places.values() if place.name in drawn}
            assert strangers == (EXAMPLE if "An example from another map" in drawn else set())


@pytest.mark.parametrize("number", EDITIONS)
def test_the_rules_of_every_map_teach_by_pinecrest_to_boltville_for_6(number):
    guide = str(looks(built(SCREENS.rules, number)))
    assert "Your trucks join Pinecrest → Boltville" in guide
    assert "You score 6, and pay 2" in guide
    assert ("is washed out" in guide) == bool(EDITIONS[number].content.floods)


@pytest.mark.parametrize("screen", ["table", "phone", "deal"])
def test_washed_out_roads_are_drawn_without_segments_and_told_in_words(screen):
    piles, orders = {}, RandomOrder(2)
    state = game_of(DELTA).start(3, lambda pile, ids: piles.setdefault(pile, orders(pile, ids)))
    if screen == "deal":
        shown = built(SCREENS.deal, DELTA.number, piles, 3)
    else:
        shown = board(Model(Scene(HAUL.view(state, 0 if screen == "phone" else None), PLAYERS)))
    drawn, lost = str(looks(shown)), set(state.washed_out)
    assert len(lost) == DELTA.content.floods.count
    assert set(re.findall(r'"haul-washed-out" data-pick="road (\w+)', drawn)) == lost
    assert set(re.findall(r'"haul-road" data-pick="road (\w+)', drawn)) == set(DELTA.roads) - lost
    words = re.search(r"Washed out for this game: [^.]*", drawn)[0]
    assert {road for road in DELTA.roads if road_name(DELTA, road) in words} == lost
