from rules.haul import GAME as HAUL
from rules.haul.moves import Keep
from tests.rules.haul.positions import BOLTVILLE_RUN, MAIN_WAY, board, opening, position, with_player
from ui.games.haul.phone.choice import Choice
from ui.games.haul.phone.state import first_state, with_pick, with_view


def test_ticks_survive_a_rivals_choice_in_the_opening():
    state = opening()
    view = HAUL.view(state, 0)
    phone = first_state(view)
    extra = next(each for each in view.hand.offered if each not in phone.choice.move.contracts)
    phone = with_pick(phone, f"tick {extra}")
    after = with_view(phone, HAUL.view(HAUL.play(state, 1, HAUL.moves(state, 1)[0]), 0))
    assert after.choice.move == Keep(tuple(sorted({extra, *first_state(view).choice.move.contracts})))


def test_picked_cards_are_dropped_when_the_market_changes_though_the_moves_are_the_same():
    one, other = (
        HAUL.view(position(market=cards), 0) for cards in ("fuel grain fuel fuel", "grain fuel fuel fuel")
    )
    assert one.moves == other.moves
    assert with_view(with_pick(first_state(one), "card 0"), other).choice == Choice()


def test_each_pick_is_a_step_and_back_undoes_it():
    phone = first_state(HAUL.view(position(hand="timber timber"), 0))
    assert (phone.step, first_state(HAUL.view(position(), 1)).step) == ("start", "waiting")
    for pick, step in (("card 0", "cards"), ("action road", "road"), ("action contracts", "contracts")):
        assert with_pick(phone, pick).step == step
        assert with_pick(with_pick(phone, pick), "back") == phone


def test_a_rivals_road_changes_a_contracts_way_but_does_not_move_the_map():
    state = board()._replace(turn=1)
    phone = with_pick(first_state(HAUL.view(state, 0)), f"light {BOLTVILLE_RUN}")
    after = with_view(phone, HAUL.view(with_player(state, 1, roads=MAIN_WAY), 0))
    assert after.highlights.ways != phone.highlights.ways
    assert (after.highlighted, after.subject) == (BOLTVILLE_RUN, phone.subject)
