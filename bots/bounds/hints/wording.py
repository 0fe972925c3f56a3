"""A hint's reasons in words. They follow the move's description: "Build Bottle Kiln. It takes…"."""

from bots.bounds.engine.facts import facts_of
from bots.bounds.hints.claims import Claim, Prize, Reason
from bots.protocol import Advice
from rules.bounds import effects as fx
from rules.bounds.moves import Move
from rules.bounds.narration import describe
from rules.bounds.payment import linked, price
from rules.bounds.play import act
from rules.bounds.scoring import points
from rules.bounds.state import LAST_SEASON, MARKS_TO_WIN, Board, Task
from rules.bounds.stone import GATE, STONE_POINTS
from rules.bounds.town import COINS_PER_POINT
from rules.bounds.view import BoundsView
from rules.bounds.words import SEASON_NAMES, SORT_NAMES
from rules.wording import counted, listed

_NEAR_A_GATE = 4
_SHORT_CLAUSE = 45
_PLAIN = {
    Claim.STOPS_WIN: "stops the win that your rival is threatening",
    Claim.QUIET: "uncovers nothing for your rival",
    Claim.LAST_CARD: "makes your rival open the spread, and leaves the last card to you, barring extra turns",
    Claim.LOSES: "lets your rival win at once",
    Claim.NO_EXTRA_TURN: "gives no extra turn",
    Claim.NO_FIRST_PICK: "gives away the first pick",
    Claim.FREES: "frees {names} for your rival",
    Claim.SPENDS_EXTRA_TURN: "spends an extra turn that you could keep",
    Claim.NO_MATERIAL: "adds nothing to what you make",
    Claim.SAME_SALES: "adds nothing to your later sales",
    Claim.NO_MARK: "gains no new mark",
    Claim.FEWER_STEPS: "leaves the stone {steps} nearer your gate",
    Claim.NEW_MARK: f"gives you {{amount}} of the {MARKS_TO_WIN} marks that win",
    Claim.AFFORDS: "brings you to {coins}, enough for {names}",
    Claim.TOLL: "pushes the stone to a toll that costs your rival {coins}",
    Claim.BETTER_SALES: "lifts what each sale brings you to {coins}",
    Claim.DUES: "stands to earn {coins} as your rival buys pieces for marvels",
    Claim.MUSTERS: "strengthens every watch that you build, with up to {amount} still to come",
    Claim.STARVES: "leaves your rival unable to pay for {names}",
    Claim.SHUTS_OUT: "is the seventh marvel, so your rival loses {names}",
    Claim.FORCES: "leaves your rival one card to take, which frees {names} for you",
    Claim.SHARES: "has {amount} pieces in common with your {names}, so the same yards and crafts serve both",
    Claim.FEWER_POINTS: "leaves you {points} worse off",
    Claim.MORE_PIECES: "costs {pieces} more",
    Claim.LESSER_MARVEL: "is printed with {points} less",
    Claim.WINS_LESS: "wins about {amount} fewer games in 100",
}


def word(view: BoundsView, advice: Advice[Move]) -> str:
    own = [reason for reason in advice.reasons if reason.move == advice.move]
    if own and own[0].claim is Claim.LOSES:
        if advice.next_best:
            return "Your rival threatens to win at once, and nothing on show can stop it."
        return "Your rival can then win at once."
    line = _merits(view, own) if own else "It gains nothing at once."
    if not (against := advice.reasons[len(own) :]):
        return line
    other, first = _instead(view, against[0].move, advice.move), against[0]
    if first.claim is Claim.CLOSE:
        return f"{line} About as good: {other}."
    rank = "Close second" if against[-1].claim is Claim.CLOSE else "Next best"
    return f"{line} {rank}: {other}, but that {_drawback(view, first, advice)}."


def _merits(view: BoundsView, reasons: list[Reason]) -> str:
    scored = [Prize("points", reason.amount) for reason in reasons if reason.claim is Claim.SCORES]
    first, *more = (
        "keeps the card from your rival" if reason.detail in scored else _clause(view, reason)
        for reason in reasons
    )
    is_plain = not any(sign in first for sign in (",", ":", " and ")) and len(first) < _SHORT_CLAUSE
    return f"It {(' and ' if is_plain else '. It also ').join([first, *more])}."


def _instead(view: BoundsView, move: Move, advised: Move) -> str:
    """Without what it has in common with the advised move."""
    items = view.edition.items
    if move.marvel and move.marvel == advised.marvel:
        return f"tuck {items[move.target].name}"
    if move.target == advised.target:
        return f"{move.verb} {items[move.marvel or move.target].name}"
    if move.verb in ("draft", "insight", "pick"):
        return items[move.target].name
    told = describe(view, move).replace("the other town", "your rival")
    return told[0].lower() + told[1:]


def _drawback(view: BoundsView, reason: Reason, advice: Advice[Move]) -> str:
    coins = counted(reason.amount, "coin")
    if reason.claim is Claim.FEWER_COINS:
        return f"leaves you only {coins}" if reason.amount else "leaves you no coins"
    if reason.claim is Claim.SAVES_LESS:
        return f"saves {f'only {coins}' if reason.amount else 'nothing'} on your marvels"
    if reason.claim is not Claim.OFFERS:
        return _clause(view, reason)
    (card,) = reason.items
    name = view.edition.items[card].name
    if any(each.claim is Claim.DENIES and each.items == reason.items for each in advice.reasons):
        return f"leaves them {name}"
    if card in view.board.free_cards():
        return f"leaves your rival {name} ({_prize(view, reason)})"
    return f"frees {name} ({_prize(view, reason)}) for your rival"


def _clause(view: BoundsView, reason: Reason) -> str:
    amount, names = reason.amount, listed([view.edition.items[item].name for item in reason.items])
    if reason.claim in _PLAIN:
        units = {f"{unit}s": counted(amount, unit) for unit in ("coin", "point", "piece", "step")}
        return _PLAIN[reason.claim].format(amount=amount, names=names, **units)
    return _of_the_turn(view, reason, names) or _of_the_town(view, reason, names)


def _of_the_turn(view: BoundsView, reason: Reason, names: str) -> str:
    after = act(view.board, reason.move)
    match reason.claim:
        case Claim.WINS:
            return (
                "wins the game" if after.task is Task.OVER else "lets you win before your rival moves again"
            )
        case Claim.GOES_AGAIN if reason.move.verb == "start":
            return "gives you first pick of the spread" + f", to take {names}" * bool(names)
        case Claim.GOES_AGAIN:
            return "gives you another turn" + f", to take {names}" * bool(names)
        case Claim.PAIRS:
            return "makes a pair of marks, which wins an insight" + f" such as {names}" * bool(names)
        case Claim.BRINGS if after.task is Task.BOX:
            return "brings an insight from the box"
        case Claim.BRINGS if after.task is Task.SALVAGE:
            return f"lets you build {names or 'a card'} from the sold pile for nothing"
        case Claim.BRINGS:
            return f"lets you take {names or 'a ' + after.task.removeprefix('ruin-')} away from your rival"
        case Claim.DENIES:
            return f"denies your rival {_prize(view, reason)}"
        case Claim.TURNS_UP:
            return f"turns over {'a card' if reason.amount == 1 else 'two cards'} for your rival"
        case Claim.PUSHES:
            return _push(view.board.lead(view.board.mover), reason.amount)
    return ""


def _of_the_town(view: BoundsView, reason: Reason, names: str) -> str:
    (move, claim, amount, items, _), edition = reason, view.edition
    coins, item = counted(amount, "coin"), move.marvel or move.target
    match claim:
        case Claim.SCORES:
            return f"scores {counted(amount, 'point')}{_paid(view, move)}"
        case Claim.HALF_A_PAIR:
            return f"gives you the {facts_of(edition).mark[item]} mark, and a second would win an insight"
        case Claim.RUINS:
            return (
                f"leaves your rival making {f'only {amount}' if amount else 'no'} {_made(view, item, 'or')}"
            )
        case Claim.EARNS:
            return _earnings(view.board, amount)
        case Claim.SAVES if len(items) > 2:
            what = "your marvels" if items[0] in edition.marvels else "the cards on show"
            return f"cuts {coins} in all from {len(items)} of {what}"
        case Claim.SAVES:
            return f"makes {names} {coins} cheaper{' in all' * (len(items) > 1)}"
        case Claim.DEARER if len(items) > 1:
            return f"adds {coins} in all to your rival’s marvels"
        case Claim.DEARER:
            return f"adds {coins} to your rival’s {names}"
        case Claim.MAKES:
            return (
                f"makes {_made(view, item, 'or')}, which up to {counted(amount, 'card')} to come will ask for"
            )
        case Claim.LINKS:
            season = SEASON_NAMES[facts_of(edition).season_of[items[0]]]
            return f"links you to {names}" + f", free if it turns up in {season}" * (
                items[0] not in view.board.faces
            )
    return _power(edition.items[item].effects[amount])


def _earnings(board: Board, coins: int) -> str:
    """In the last season, coins are told as the points that they will be."""
    town, rival = board.sides(board.mover)
    was, now = (points(board._replace(towns=(each, rival)), 0) for each in (town, town._replace(coins=coins)))
    worth = f", which is {counted(now - was, 'point')} more" * (board.season == LAST_SEASON and now > was)
    return f"takes your purse from {town.coins} to {counted(coins, 'coin')}{worth}"


def _push(lead: int, steps: int) -> str:
    if GATE + lead <= _NEAR_A_GATE:
        return f"pushes the stone back from {GATE + lead} to {GATE + lead + steps} steps off your gate"
    if GATE - lead - steps <= _NEAR_A_GATE:
        return f"brings the stone within {counted(GATE - lead - steps, 'step')} of winning"
    swing = _stone_points(lead + steps) - _stone_points(lead)
    way = f", a swing of {counted(swing, 'point')}" if swing else " further from your gate"
    return f"pushes the stone {counted(steps, 'step')}{way}"


def _stone_points(lead: int) -> int:
    return STONE_POINTS[lead] if lead > 0 else -STONE_POINTS[-lead]


def _paid(view: BoundsView, move: Move) -> str:
    if move.verb not in ("build", "raise"):
        return " once raised" * (move.verb == "draft")
    item, (town, rival) = move.marvel or move.target, view.board.sides(view.board.mover)
    if linked(item, town):
        return ", free by your link"
    return f" for {counted(coins, 'coin')}" if (coins := price(item, town, rival)) else " at no cost"


def _made(view: BoundsView, item: str, joint: str) -> str:
    effects = view.edition.items[item].effects
    return listed([*dict.fromkeys(m for e in effects if isinstance(e, fx.Makes) for m in e.materials)], joint)


def _prize(view: BoundsView, reason: Reason) -> str:
    assert reason.detail
    kind, amount = reason.detail
    return {
        "win": "the win",
        "pair": "a pair for an insight",
        "marks": f"mark {amount} of {MARKS_TO_WIN}",
        "steps": f"{counted(amount, 'step')} of the stone",
        "points": counted(amount, "point"),
        "materials": f"a source of {_made(view, reason.items[0], 'and')}",
    }[kind]


def _power(effect: fx.Effect) -> str:
    """Why a marvel's effect is worth having."""
    match effect:
        case fx.ExtraTurn():
            return "gives an extra turn, so you can free a card and take it before your rival can"
        case fx.Salvage():
            return "builds any sold card for nothing, even one that was sold to keep it from you"
        case fx.FromBox():
            return "wins an insight with no need for a pair of marks"
        case fx.Banners():
            return "can push the stone on a turn when no watch is free"
        case fx.Ruins(kind):
            return f"takes away a rival {kind}, so they must buy what it made"
        case fx.OneOf(materials):
            return f"gives a piece of {listed(materials, 'or')} toward every later cost"
    assert isinstance(effect, fx.Counts)
    thing = f"{COINS_PER_POINT} coins" if effect.of == "purse" else SORT_NAMES[effect.of][0]
    return f"grows with the game, since it counts every {thing}"
