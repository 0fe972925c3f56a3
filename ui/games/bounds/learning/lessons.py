"""The guided first game: make materials, save up, and raise the marvels that bring the rarer choices."""

from collections.abc import Iterator, Sequence

from rules.bounds.effects import FromBox, Makes, Ruins, Salvage
from rules.bounds.legal import VERBS
from rules.bounds.moves import Move
from rules.bounds.play import act
from rules.bounds.state import MARKS_TO_WIN, Task
from rules.bounds.view import BoundsView
from rules.bounds.words import effect_text
from rules.wording import counted, listed
from ui.games.course import Course, Tip

_KINDS = ("draft", "build", "sell", "raise", "insight", "pick", "start")
_BRINGS = {FromBox: "insight", Salvage: "pick", Ruins: "pick"}
"""The kind of move that follows a marvel's effect."""
_PURPOSES = {
    "yard": "What a yard makes is never used up.",
    "craft": "What a craft makes is never used up.",
    "commons": "Blue commons score points.",
    "study": "Green studies carry lore marks.",
    "market": "Markets earn or save coins.",
    "watch": "Its banners push the stone.",
    "moot-hall": "Moot halls count what you own.",
}
_AIM = Tip(
    "aim",
    "This is your town: gold is coins, blue is points. Most points wins, if all three seasons are played.",
    "Welcome to Bounds",
    about=".bd-mine",
)
_SPREAD = Tip(
    "lift",
    "Each turn you take one uncovered card: to build, to sell, or to raise a marvel. Its tag is your price.",
    "The spread",
    about=".bd-free",
)
_CARD = Tip(
    "card",
    "Its top row is what it gives, and the next is what it costs. Hold or point at anything to read it.",
    "Reading a card",
    about=".bd-free",
)
_PAYING = Tip(
    "paying",
    "You buy each material that you lack, usually for 2 coins, and 1 more for each that your rival makes.",
    "Paying in materials",
    about=".bd-mine .bd-town-head",
)
_STONE = Tip(
    "watch",
    "Each banner on a red watch pushes it a step. Push it to their gate and you win at once. So can they.",
    "The stone has moved",
    about=".bd-track",
)
_LORE = Tip(
    "study",
    f"Green studies carry marks. A pair earns an insight, and {MARKS_TO_WIN} different marks win at once.",
    "Lore",
    about='.bd-free[data-read*="Lore mark"]',
)


def _has_more(view: BoundsView, made: Sequence[str]) -> bool:
    """A choice that has not come up by the end of Thaw is taught when it does."""
    board = view.board
    is_new_choice = bool(view.moves) and board.task in VERBS and VERBS[board.task] not in made
    has_goal = board.season < 2 and bool(_goals(view, made))
    return is_new_choice or has_goal or (board.season == 0 and not {*made}.issuperset(_KINDS))


def _lessons(view: BoundsView, made: Sequence[str]) -> Iterator[Tip]:
    board = view.board
    if board.task is Task.DRAFT:
        yield _AIM
        yield _draft(view, made)
    elif board.task is Task.TAKE:
        yield from (_SPREAD, _CARD)
        if "build" in made:
            yield _PAYING
        if board.stone:
            yield _STONE
        if "raise" in made and any(view.edition.sort_of[card] == "study" for card in board.free_cards()):
            yield _LORE
        yield next(_takes(view, made))
    else:
        yield _choice(view)


def _draft(view: BoundsView, made: Sequence[str]) -> Tip:
    owned = {kind for marvel in view.board.towns[view.board.mover].unraised for kind in _brings(view, marvel)}
    items = view.edition.items
    move = min(
        view.moves, key=lambda m: (not _brings(view, m.target) - owned, len(items[m.target].cost.materials))
    )
    lead = "Each town drafts four. " if made else "Marvels are great works that you pay for later. "
    words = f"{lead}Try {items[move.target].name}: “{effect_text(items[move.target].effects[0])}”"
    return Tip("draft", words, "Draft another marvel" if made else "Draft a marvel", move)


def _choice(view: BoundsView) -> Tip:
    task = view.board.task
    if task is Task.START:
        why = "The stone is on your side" if view.board.stone else "You took the last card"
        words = f"{why}, so you choose who starts the new season. Start, and you get first pick."
        return Tip("start", words, "Choose who starts", Move("start", str(view.seat)))
    move = max(view.moves, key=lambda move: view.edition.points[move.target])
    name = view.edition.items[move.target].name
    if move.verb == "insight":
        source = "Your marvel offers these" if task is Task.BOX else "A pair of lore marks earns one"
        return Tip(
            "shelf", f"{source}. An insight is free, and yours for good. Try {name}.", "Take an insight", move
        )
    if task is Task.SALVAGE:
        return Tip("pick", f"You may build any sold card for nothing. Try {name}.", "Pick a card", move)
    return Tip(
        "pick", f"You may take one of these away from the other town. Try {name}.", "Pick a card", move
    )


def _takes(view: BoundsView, made: Sequence[str]) -> Iterator[Tip]:
    """The best first. Each kind of move comes as soon as it makes sense."""
    seat, edition, goals = view.board.mover, view.edition, _goals(view, made)
    wanted = {piece.material for goal in goals for piece in view.payment(seat, goal).bought}

    def worth(card: str) -> float:
        makes = {m for each in edition.items[card].effects if isinstance(each, Makes) for m in each.materials}
        # Watches are left to the rival, since only the town that is pushed back chooses who starts.
        liking = {"yard": 2, "craft": 2, "study": 2, "market": 1, "watch": -9}.get(edition.sort_of[card], 0)
        return liking + 9 * bool(makes & wanted) + edition.points[card] - view.quote(seat, card).coins / 2

    ranked = sorted(view.board.free_cards(), key=worth, reverse=True)
    best = next((card for card in ranked if Move("build", card) in view.moves), None)
    spare = min(ranked, key=lambda card: (edition.sort_of[card] == "watch", worth(card)))
    if best and ("build" not in made or worth(best) > 9):
        yield _build(view, best)
    for goal in goals if "sell" in made else ():
        move = Move("raise", spare, goal)
        if move in view.moves and ("raise" not in made or act(view.board, move).task in VERBS):
            price = counted(view.quote(seat, goal).coins, "coin")
            words = f"Tuck any card, such as {edition.items[spare].name}, under {edition.items[goal].name}."
            yield Tip("raise", f"{words} The marvel costs you {price}.", "Raise a marvel", move)
    if best and "sell" in made and worth(best) > 0 and not (goals and view.quote(seat, best).coins):
        yield _build(view, best)
    yield _sell(view, spare, goals)


def _build(view: BoundsView, card: str) -> Tip:
    price, kind = view.payment(view.board.mover, card), view.edition.sort_of[card]
    cost = f"It costs {counted(price.total, 'coin')}." if price.total else "It costs you nothing."
    if price.link:
        cost = f"Your {price.link} link makes it free."
    elif price.bought:
        lacking = listed([*dict.fromkeys(piece.material for piece in price.bought)])
        cost = f"You buy the {lacking} that you lack: {counted(price.total, 'coin')} in all."
    elif price.made and not price.total:
        cost = f"You make the {listed([*dict.fromkeys(price.made)])} that it costs, so it is free."
    item = view.edition.items[card]
    does = (
        effect_text(item.effects[0]).replace("Makes", "It makes") + " " if kind in ("yard", "craft") else ""
    )
    return Tip(kind, f"{does}{_PURPOSES[kind]} {cost}", f"Build {item.name}", Move("build", card))


def _sell(view: BoundsView, card: str, goals: Sequence[str]) -> Tip:
    seat, items = view.board.mover, view.edition.items
    town = view.board.towns[seat]
    words = f"Any card sells for {counted(town.sale_price, 'coin')}, so sell one that you can spare."
    if dear := [(view.quote(seat, goal).coins, goal) for goal in goals if not view.can_afford(seat, goal)]:
        price, goal = min(dear)
        words += f" Save up: {items[goal].name} costs you {price}."
    return Tip("sell", words, f"Sell {items[card].name}", Move("sell", card))


def _goals(view: BoundsView, made: Sequence[str]) -> list[str]:
    """The marvels that would teach something."""
    unraised = view.board.towns[view.seat or 0].unraised
    teaching = [marvel for marvel in unraised if _brings(view, marvel).difference(made)]
    return teaching or [*unraised] * ("raise" not in made)


def _brings(view: BoundsView, marvel: str) -> set[str]:
    return {kind for each in view.edition.items[marvel].effects if (kind := _BRINGS.get(type(each)))}


COURSE: Course[BoundsView] = Course(
    seed=f"bounds-1-2-{337:064x}", kinds=_KINDS, has_more=_has_more, lessons=_lessons
)
