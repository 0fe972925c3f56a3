"""Dishonest tables. Each cheat is done to a table before its Start."""

import json
from asyncio import get_running_loop
from copy import deepcopy
from dataclasses import replace
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

from fairness.piles import SeedOrder
from fairness.record import MoveEntry, TakeBack
from fairness.seeds import Seed, new_share, pledge_of
from rules.haul import game_of
from rules.haul.cards import plus, spelled
from rules.haul.edition import load_edition
from rules.haul.moves import BuildRoad
from rules.haul.state import road_owners
from tests.rules.pieces import pieces_of
from ui.feeds.live_game import CheckedMove

LATER = 12
"""The number of moves after which a cheat in mid-game is done."""


def _at_the_deal(table, cheat):
    honest = table.dealing._on_dealt

    def deal(match, *more):
        cheat(match)
        honest(match, *more)

    table.dealing._on_dealt = deal


def _once(table, condition, cheat):
    """Done at the first change that meets the condition. Pages hear of that change first."""

    def watch():
        if condition():
            table.changed.forget(watch)
            cheat()

    table.changed.listen(watch)


def _in_mid_game(table, cheat):
    _once(
        table,
        lambda: table.live_game and len(table.live_game.played) >= LATER,
        lambda: cheat(table.live_game),
    )


def _with_every_share_in(table, cheat):
    """`cheat(commit_reveal, go_on)` gets its chance when the host could first work out the deal."""
    dealing, honest = table.dealing, table.dealing._go_on

    def go_on(commit_reveal):
        if not commit_reveal.frozen or commit_reveal.awaited:
            return honest(commit_reveal)
        dealing._go_on = honest
        return cheat(commit_reveal, lambda: honest(commit_reveal))

    dealing._go_on = go_on


def _another_seed(match):
    return Seed(match.game, match.seed.players, new_share())


def _deal_with(match, order):
    match._deal(match.game.start(match.seed.players, order))


def swapped_seed(table):
    _in_mid_game(table, lambda match: setattr(match, "seed", _another_seed(match)))


def rewind(table):
    """A bot's last turn is taken back, and the record says that the first seat agreed."""

    def take_back(match):
        move = match.turns_of(1)[-1]
        undone = [made.entry for made in match.played[move:]]
        match.take_back(TakeBack(move=move, seat=1, agreed=[0], undone=undone))
        table.announce()

    _in_mid_game(table, take_back)


def swapped_fingerprint(table):
    def swap(match):
        match.seed = _another_seed(match)
        match.fingerprint = match.seed.fingerprint

    _in_mid_game(table, swap)


def other_deal(table):
    _at_the_deal(table, lambda match: _deal_with(match, SeedOrder(str(_another_seed(match)))))


def stacked_draw(table):
    """The top of each long pile is the seed's, so the game opens honestly."""

    def stack(match):
        order = SeedOrder(str(match.seed))
        _deal_with(match, lambda pile, ids: order(pile, ids)[:12] + order(pile, ids)[:11:-1])

    _at_the_deal(table, stack)


def changed_share(table):
    def change(commit_reveal, go_on):
        commit_reveal._shares[None] = new_share()
        go_on()

    _with_every_share_in(table, change)


def changed_pledge(table):
    def change(commit_reveal, go_on):
        commit_reveal._shares[None] = share = new_share()
        commit_reveal._pledges[None] = pledge_of(share)
        go_on()

    _with_every_share_in(table, change)


def dropped_phone(table):
    def drop(commit_reveal, go_on):
        del commit_reveal._pledges[commit_reveal._phones.pop()]
        go_on()

    _with_every_share_in(table, drop)


def hidden_redeal(table):
    """It starts again under a new game id, and owns up to nothing."""
    _with_every_share_in(table, lambda *_: table.dealing.begin(table.setup))


def rewritten_record(table):
    def rewrite(match):
        match.played[3] = replace(match.played[3], entry=MoveEntry(seat=0, move="something else"))

    _in_mid_game(table, rewrite)


def rewritten_move(table):
    """It pauses. On resuming it takes the last move back, and tells everyone that another was made."""

    def rewrite():
        match = table.live_game
        *kept, last = match.played
        _deal_with(match, SeedOrder(str(match.seed)))
        match.played.clear()
        for played in kept:
            match.apply(played)
        seat = last.entry.seat
        other = next(move for move in match.game.moves(match.state, seat) if move != last.move)
        match.apply(match.checked(MoveEntry(seat=seat, move=str(other)), match.decision(seat)))
        _pause(table)

    def pause(_):
        _pause(table)
        _once(table, lambda: not table.setup.pause, rewrite)

    _in_mid_game(table, pause)


def unmarked_move(table):
    """It makes the first seat's first move itself, as a timer would, and leaves it unmarked."""

    def move():
        match = table.live_game
        chosen = match.game.default_move(match.feeds[0].view)
        table.submit(MoveEntry(seat=0, move=str(chosen)), match.decision(0))

    _once(
        table,
        lambda: table.live_game and 0 in table.live_game.waiting,
        lambda: get_running_loop().call_soon(move),
    )


def swapped_move(table):
    """Whatever the first seat confirms, another move is made."""
    honest = table.submit

    def submit(entry, *more):
        other = next(move for move in table.live_game.feeds[0].view.moves if str(move) != entry.move)
        honest(MoveEntry(seat=0, move=str(other)), *more)

    table.submit = submit


def blamed_browser(table):
    """As `unmarked_move`, but it says that the move came from another browser."""
    unmarked_move(table)
    honest = table.submit
    table.submit = lambda entry, decision, *_: honest(entry, decision, "another")


IN_A_PERSONS_NAME = (unmarked_move, swapped_move, blamed_browser)


# The rest bend the rules themselves, so that every screen and the record agree with the lie.


def with_rules(table, bend):
    """The game is dealt and played by `bend(game)`."""

    def deal(match):
        match.game = bend(match.game)
        _deal_with(match, SeedOrder(str(match.seed)))

    _at_the_deal(table, deal)


def _pause(table):
    table.set_pause("host")


def _bend_a_move(table, bend):
    """Once, as soon as `bend(game, state, seat, move)` gives a (move, next state). The table then pauses."""

    def install(match):
        honest = match.checked

        def checked(entry, decision):
            true = honest(entry, decision)
            bent = bend(match.game, match.state, entry.seat, true.move)
            if not bent or bent == (true.move, true.state):
                return true
            match.checked, table.setup = honest, table.setup.but(pause="host")
            return CheckedMove(MoveEntry(seat=entry.seat, move=str(bent[0])), *bent)

        match.checked = checked

    _at_the_deal(table, install)


def _with_hand(state, seat, cards):
    hands = list(state.hands)
    hands[seat] = hands[seat]._replace(cards=cards)
    return state._replace(hands=tuple(hands))


def free_card(table):
    """Haul's second seat is slipped a card."""

    def bend(game, state, seat, move):
        after = game.play(state, seat, move)
        if seat == 1 and state.phase == "action":
            return move, _with_hand(after, 1, plus(after.hands[1].cards, ["fuel"]))
        return None

    _bend_a_move(table, bend)


def swapped_card(table):
    """A card in the first seat's hand becomes another. No public count changes."""

    def bend(game, state, seat, move):
        after = game.play(state, seat, move)
        cards = after.hands[0].cards
        return move, _with_hand(after, 0, (*cards[1:], cards[0]))

    _bend_a_move(table, bend)


def wrong_cargo(table):
    """A road of Haul is paid, out of a true hand, with a cargo that neither of its towns ships."""

    def bend(game, state, seat, _):
        if state.phase != "action" or seat != 1:
            return None
        legal, built = game.moves(state, seat), road_owners(state.players)
        for road, cargo in product(game.content()["roads"], set(spelled(state.hands[seat].cards))):
            move = BuildRoad(road["id"], (cargo,))
            if road["length"] == 1 and road["id"] not in built and move not in legal:
                return move, game.play(state, seat, move)
        return None

    _bend_a_move(table, bend)


def skipped_turn(table):
    """In Haul, the first seat's turn goes to the second."""

    def bend(game, state, seat, move):
        after = game.play(state, seat, move)
        return (move, after._replace(turn=1)) if state.phase == after.phase == "action" else None

    _bend_a_move(table, bend)


def wrong_sale_price(table):
    """In Bounds, a sale brings a coin too many."""

    def bend(game, state, seat, _):
        sale = next((move for move in game.moves(state, seat) if str(move).startswith("sell")), None)
        if not sale:
            return None
        after = game.play(state, seat, sale)
        towns = list(after.board.towns)
        towns[seat] = towns[seat].with_coins(1)
        return sale, after._replace(board=after.board._replace(towns=tuple(towns)))

    _bend_a_move(table, bend)


def unpaid_building(table):
    def bend(game, state, seat, move):
        return move, pieces_of(game).refund(state, game.play(state, seat, move), seat)

    _bend_a_move(table, bend)


def changed_map(table):
    """One contract is worth a point more, as after an edit to the map's file."""

    def bend(game):
        content = deepcopy(game.content())
        content["contracts"][-1]["points"] += 1
        with TemporaryDirectory() as folder:
            (file := Path(folder) / f"{game.edition}.json").write_text(json.dumps(content), encoding="utf-8")
            return game_of(load_edition(file))

    with_rules(table, bend)
    _once(table, lambda: table.live_game, lambda: _pause(table))


def wrong_score(table):
    """In Bounds, the end screen alone adds 10 points: the record is true."""

    def bend(game):
        def view(state, seat):
            true = game.view(state, seat)
            if not (outcome := true.outcome):
                return true
            return replace(true, outcome=replace(outcome, scores=(outcome.scores[0] + 10, outcome.scores[1])))

        return replace(game, view=view)

    with_rules(table, bend)
