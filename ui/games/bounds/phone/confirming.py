"""What the tray says and offers, for a view and a choice."""

from collections import Counter
from typing import NamedTuple

from rules.bounds import words
from rules.bounds.moves import Move
from rules.bounds.narration import describe
from rules.bounds.payment import Payment
from rules.bounds.state import Task
from rules.bounds.view import BoundsView
from ui.games.bounds.art import glyphs
from ui.games.bounds.board.choice import Choice, is_choosing, unraised_marvels
from ui.kit.markup import span


class Action(NamedTuple):
    """A button. `pick` is what tapping it sends, even while it is `off`, so that it can say why."""

    label: str
    pick: str
    off: bool = False
    key: str = ""
    coins: int | None = None
    """What it adds to the purse."""
    main: bool = False
    pressed: bool | None = None

    @property
    def move(self) -> str | None:
        """The move that this button confirms, if any."""
        verb, _, move = self.pick.partition(" ")
        return move if verb == "play" else None


class Offer(NamedTuple):
    title: str = ""
    detail: str = ""
    working: str = ""
    """A cost, worked out, as markup."""
    actions: tuple[Action, ...] = ()
    shortfall: str = ""
    """Why the chosen card or marvel cannot be paid for."""


def offer(view: BoundsView, seat: int, choice: Choice) -> Offer:
    if choice.raising:
        return _raising(view, seat, choice)
    if choice.card:
        return _lifted(view, seat, choice.card, selling=choice.selling)
    return _choosing(view, seat, choice) if is_choosing(view) else Offer()


def _lifted(view: BoundsView, seat: int, card: str, *, selling: bool) -> Offer:
    sale = view.board.towns[seat].sale_price
    price, build, sell = view.payment(seat, card), Move("build", card), Move("sell", card)
    actions = (
        Action("Build", f"play {build}", build not in view.moves, "B", -price.total, main=not selling),
        Action("Sell", f"play {sell}", sell not in view.moves, "S", sale, main=selling),
        Action("Raise a marvel", "raise", not unraised_marvels(view), "R"),
    )
    return Offer(
        view.edition.items[card].name,
        words.item_text(view.edition, card),
        _working(price),
        actions,
        _shortfall(view, seat, card),
    )


def _raising(view: BoundsView, seat: int, choice: Choice) -> Offer:
    """The way back takes the place of "Raise a marvel", so that tapping either twice confirms nothing."""
    back = Action("Back", "back")
    if not (move := choice.move(view)):
        tucked = f"{view.edition.items[choice.card].name} is tucked under it."
        return Offer("Choose a marvel.", tucked, "", (_NOTHING_CHOSEN, back))
    name, price = view.edition.items[move.marvel].name, view.payment(seat, move.marvel)
    confirm = Action(f"Raise {name}", f"play {move}", move not in view.moves, coins=-price.total, main=True)
    shortfall = _shortfall(view, seat, move.marvel)
    return Offer(
        name, words.item_text(view.edition, move.marvel), _working(price), (confirm, back), shortfall
    )


def _shortfall(view: BoundsView, seat: int, item: str) -> str:
    if view.can_afford(seat, item):
        return ""
    return f"Costs {view.payment(seat, item).total}; you have {view.board.towns[seat].coins}."


def _choosing(view: BoundsView, seat: int, choice: Choice) -> Offer:
    move, task = choice.move(view), view.board.task
    confirm = Action(describe(view, move), f"play {move}", main=True) if move else _NOTHING_CHOSEN
    title = f"{words.task(view).capitalize()}."
    if task is Task.START:
        seats = (
            Action(label, f"option {starter}", pressed=choice.option == str(starter))
            for label, starter in (("I start", seat), ("They start", 1 - seat))
        )
        detail = "Whoever starts has first pick of the uncovered cards."
        return Offer(title, detail, "", (*seats, confirm._replace(label="Confirm")))
    peek = Action("See the choices" if choice.peeking else "See the spread", "peek")
    actions = (peek, confirm) if view.spread else (confirm,)
    if move:
        return Offer(
            view.edition.items[move.target].name, words.item_text(view.edition, move.target), "", actions
        )
    return Offer(title, "Choose one, then confirm.", "", actions)


def _working(price: Payment) -> str:
    """Icons for the eye, and the same in words for a screen reader."""
    if price.link:
        parts = [f"Free with your {glyphs.icon(f'link-{price.link}').inline} {price.link} link"]
    else:
        parts = [f"pay {glyphs.coins(price.coins).inline}"] if price.coins else []
        covered = (("you make", price.made), ("you choose", price.chosen), ("let off", price.discounted))
        parts += [f"{how} {glyphs.pieces(pieces).inline}" for how, pieces in covered if pieces]
        for number, (piece, count) in enumerate(Counter(price.bought).items()):
            bought = glyphs.pieces([piece.material] * count).inline
            parts.append(f"{'' if number else 'buy '}{bought} at {piece.price}{' each' * (count > 1)}")
    shown = (span("bd-term", part, aria_hidden="true") for part in parts or ["Costs nothing"])
    return "".join(shown) + span("spoken", f"{', '.join(words.payment_lines(price))}.")


_NOTHING_CHOSEN = Action("Confirm", "confirm", off=True, main=True)
