"""What a move does."""

from typing import assert_never

from rules.bounds.deal import uncover
from rules.bounds.effects import (
    AtOnce,
    Banners,
    Coins,
    Counts,
    Event,
    ExtraTurn,
    FromBox,
    Lore,
    Ruins,
    Salvage,
    Seizes,
)
from rules.bounds.moves import Move
from rules.bounds.payment import linked, prices
from rules.bounds.spread import FULL_SPREAD
from rules.bounds.state import (
    DRAFT_SET,
    LAST_SEASON,
    MARKS_TO_WIN,
    MOST_MARVELS,
    NO_FACES,
    TAKE,
    Board,
    State,
    Task,
)
from rules.bounds.stone import GATE, after_tolls
from rules.bounds.town import things_counted
from rules.protocol import unchecked_tuple


def play(state: State, seat: int, move: Move) -> State:
    board, year, seen = state
    return uncover(act(board, move), year, seen)


def act(board: Board, move: Move) -> Board:
    """The board after the mover's move, before anything hidden is shown."""
    verb, target, marvel = move
    if verb == "sell":
        return _sell(board, target)
    if verb == "draft":
        return _draft(board, target)
    if verb == "start":
        return board._replace(mover=int(target), task=TAKE)
    turn = _Turn(board)
    if verb == "build":
        turn.build(target, target)
    elif verb == "raise":
        turn.build(target, marvel)
        turn.strike_off(marvel)
    else:
        turn.choose(target)
    return turn.finish()


def _sell(board: Board, card: str) -> Board:
    """A fast path for the commonest move. Selling triggers nothing, so in mid-season it needs no `_Turn`."""
    edition, towns, mover, task, shelf, offer, season, left, turned, faces, sold, stone, again = board
    town = towns[mover].with_coins(towns[mover].sale_price)
    towns = (towns[0], town) if mover else (town, towns[1])
    left, sold = left ^ 1 << faces.index(card), (*sold, card)
    if not left or again:
        return _Turn(board._replace(towns=towns, left=left, sold=sold)).finish()
    fields = edition, towns, 1 - mover, task, shelf, offer, season, left, turned, faces, sold, stone, again
    return unchecked_tuple(Board, fields)


def _draft(board: Board, marvel: str) -> Board:
    """Each set goes first, second, second, first; whoever was second is first for the next."""
    edition, towns, mover, task, shelf, offer, season, left, turned, faces, sold, stone, again = board
    town, rival, offer = towns[mover], towns[1 - mover], _without(offer, marvel)
    town = town.with_unraised((*town.unraised, marvel))
    if len(offer) <= 1:
        rival, offer = rival.with_unraised(rival.unraised + offer), ()
        if len(town.unraised) + len(rival.unraised) == 2 * DRAFT_SET:
            task, left = TAKE, FULL_SPREAD
    towns = (rival, town) if mover else (town, rival)
    mover = 1 - mover if len(offer) == DRAFT_SET - 1 else mover
    fields = edition, towns, mover, task, shelf, offer, season, left, turned, faces, sold, stone, again
    return unchecked_tuple(Board, fields)


class _Turn:
    """The parts of a board that one move can change, while it is being worked out."""

    __slots__ = ("again", "board", "choice", "lead", "left", "rival", "shelf", "sold", "town", "won")

    def __init__(self, board: Board) -> None:
        self.board = board
        _, towns, mover, _, self.shelf, _, _, self.left, _, _, self.sold, stone, self.again = board
        self.town, self.rival, self.lead = towns[mover], towns[1 - mover], -stone if mover else stone
        self.choice: Task | None = None
        self.won = False

    def build(self, card: str, item: str) -> None:
        """Takes a card, and pays for and gains `item`: the card itself, or a marvel."""
        town, rival, coins = self.town, self.rival, 0
        self.left ^= 1 << self.board.faces.index(card)
        if linked(item, town):
            self._reward("link")
        else:
            cost = prices(town, rival)
            if (coins := cost[item]) and rival.powers.rewards and (dues := rival.coins_for("rival-buys")):
                self.rival = rival.with_coins(dues * len(cost.for_pieces(item).bought))
        self._gain(item, coins)

    def choose(self, item: str) -> None:
        if self.board.task in (Task.RUIN_YARD, Task.RUIN_CRAFT):
            self.rival = self.rival.without_item(item)
            self.sold += (item,)
        else:
            self.shelf, self.sold = _without(self.shelf, item), _without(self.sold, item)
            self._gain(item)

    def finish(self) -> Board:
        """The board, with the next decision: a choice just brought, a turn, a season or none."""
        edition, _, mover, _, _, _, season, _, turned, faces, _, _, _ = self.board
        left, shelf, sold = self.left, self.shelf, self.sold
        towns = (self.rival, self.town) if mover else (self.town, self.rival)
        stone, again = -self.lead if mover else self.lead, False
        if self.won:
            task = Task.OVER
        elif self.choice:
            task, again = self.choice, self.again
        elif left:
            task, mover = TAKE, mover if self.again else 1 - mover
        elif season == LAST_SEASON:
            task = Task.OVER
        else:
            task, mover = Task.START, 1 - mover if self.lead > 0 else mover
            season, left, turned, faces = season + 1, FULL_SPREAD, 0, NO_FACES
        fields = edition, towns, mover, task, shelf, (), season, left, turned, faces, sold, stone, again
        return unchecked_tuple(Board, fields)

    def strike_off(self, marvel: str) -> None:
        """Removes a marvel from the unraised ones. Once seven stand, the eighth is removed too."""
        self.town = self.town.with_unraised(_without(self.town.unraised, marvel))
        if self.town.number_of("marvel") + self.rival.number_of("marvel") == MOST_MARVELS:
            self.town, self.rival = self.town.with_unraised(()), self.rival.with_unraised(())

    def _gain(self, item: str, price: int = 0) -> None:
        edition = self.board.edition
        if edition.sort_of[item] == "watch":
            self._reward("watch")
        self.town = self.town.with_item(item, price)
        for effect in edition.at_once[item]:
            self._apply(effect)

    def _apply(self, effect: AtOnce) -> None:
        match effect:
            case Banners():
                self._push(effect.amount)
            case Lore():
                self.won |= self.town.different_marks >= MARKS_TO_WIN
                self._offer(Task.SHELF, self.town.powers.marks.count(effect.mark) == 2 and self.shelf)
            case Coins():
                self.town = self.town.with_coins(effect.amount)
            case Counts():
                self.town = self.town.with_coins(effect.coins * things_counted(effect, self.town, self.rival))
            case ExtraTurn():
                self.again = True
            case Seizes():
                coins = min(effect.amount, self.rival.coins)
                self.town, self.rival = self.town.with_coins(coins), self.rival.with_coins(-coins)
            case Salvage():
                self._offer(Task.SALVAGE, self.sold)
            case FromBox():
                self.choice = Task.BOX
            case Ruins():
                self._offer(Task(f"ruin-{effect.kind}"), self.rival.number_of(effect.kind))
            case _:
                assert_never(effect)

    def _offer(self, choice: Task, has_options: object) -> None:
        if has_options:
            self.choice = choice

    def _reward(self, event: Event) -> None:
        for reward in self.town.powers.rewards:
            if reward.event == event:
                self.town = self.town.with_coins(reward.coins)
                self._push(reward.banners)

    def _push(self, banners: int) -> None:
        self.lead = min(GATE, self.lead + banners)
        self.rival = after_tolls(self.rival, self.lead)
        self.won |= self.lead == GATE


def _without(items: tuple[str, ...], gone: str) -> tuple[str, ...]:
    return tuple([item for item in items if item != gone]) if gone in items else items
