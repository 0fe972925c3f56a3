"""Cards, costs and tasks in plain words, made from the same data that the rules run."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any

from pydantic import TypeAdapter

from rules.bounds import effects as fx
from rules.bounds.closing import Threat
from rules.bounds.content import SEASONS, Content, Cost
from rules.bounds.edition import Edition
from rules.bounds.payment import CHEAP_PRICE, Payment
from rules.bounds.state import Task
from rules.bounds.town import COINS_PER_POINT
from rules.bounds.view import BoundsView
from rules.wording import counted, listed

SEASON_NAMES = ("Thaw", "High Sun", "Leaf-fall")
SORT_NAMES: dict[fx.Sort, tuple[str, str]] = {
    "yard": ("yard", "yards"),
    "craft": ("craft", "crafts"),
    "commons": ("commons card", "commons"),
    "study": ("study", "studies"),
    "market": ("market", "markets"),
    "watch": ("watch", "watches"),
    "moot-hall": ("moot hall", "moot halls"),
    "marvel": ("raised marvel", "marvels"),
    "insight": ("insight", "insights"),
}
"""What one thing of each sort is called, and what several are."""
TASKS = {
    Task.DRAFT: "draft a marvel",
    Task.TAKE: "take a card",
    Task.SHELF: "take an insight",
    Task.BOX: "keep one insight",
    Task.SALVAGE: "build a sold card",
    Task.RUIN_YARD: "take away a rival yard",
    Task.RUIN_CRAFT: "take away a rival craft",
    Task.START: "choose who starts",
    Task.OVER: "see the result",
}
_WHOSE = {"own": "your town", "rival": "the other town", "both": "both towns"}
_EVENTS = {
    "sell": "you sell a card",
    "link": "you build by a link",
    "watch": "you build a watch",
    "rival-buys": "the other town buys a piece",
}
_THIRD_PERSON = {
    "You buy": "This town buys",
    "Your": "This town’s",
    "your town": "this town",
    "you sell": "this town sells",
    "you build": "this town builds",
}


def task(view: BoundsView) -> str:
    return TASKS[view.board.task]


def item_text(edition: Edition, item: str) -> str:
    """All that a card, marvel or insight does, with its links."""
    sentences = [effect_text(effect) for effect in edition.items[item].effects]
    if card := edition.cards.get(item):
        if card.free_with:
            sentences.append(f"Free with the {card.free_with} link.")
        if card.link:
            sentences.append(f"Gives the {card.link} link.")
    return " ".join(sentences)


def owned_text(edition: Edition, item: str) -> str:
    """As `item_text`, for something that lies in a town which need not be the reader's."""
    text = item_text(edition, item)
    for to_the_owner, of_the_owner in _THIRD_PERSON.items():
        text = text.replace(to_the_owner, of_the_owner)
    return text


def as_json(edition: Edition) -> dict[str, Any]:
    """The content, with each thing's text and each spread's slots."""
    content: dict[str, Any] = TypeAdapter(Content).dump_python(edition.content, mode="json")
    for item in (*content["cards"], *content["marvels"], *content["insights"]):
        item["text"] = item_text(edition, item["id"])
    content["spreads"] = {
        season: [slot._asdict() for slot in shape.slots]
        for season, shape in zip(SEASONS, edition.shapes, strict=True)
    }
    return content


def effect_text(effect: fx.Effect) -> str:
    match effect:
        case fx.Makes(materials):
            return f"Makes {_pieces(materials)}."
        case fx.OneOf(materials):
            return f"Gives 1 {listed(materials, 'or')} toward each cost."
        case fx.Cheapens(materials):
            return f"You buy {listed(materials)} for {counted(CHEAP_PRICE, 'coin')} a piece."
        case fx.Discount(on, pieces):
            return (
                f"Your {listed([SORT_NAMES[sort][1] for sort in on])} cost {counted(pieces, 'piece')} less."
            )
        case fx.Points(amount):
            return f"Scores {counted(amount, 'point')}."
        case fx.Lore(mark):
            return f"Lore mark: {mark}."
        case fx.Counts():
            return _counts_text(effect)
        case fx.Whenever(event, coins, banners):
            gains = [counted(n, noun) for n, noun in ((coins, "extra coin"), (banners, "extra banner")) if n]
            return f"Gain {listed(gains)} whenever {_EVENTS[event]}."
    return _at_once_text(effect)


def _at_once_text(effect: fx.Effect) -> str:
    match effect:
        case fx.Coins(amount):
            return f"Take {counted(amount, 'coin')}."
        case fx.Banners(amount):
            return f"Gain {counted(amount, 'banner')}."
        case fx.Seizes(amount):
            return f"Take {counted(amount, 'coin')} from the other town."
        case fx.Salvage():
            return "Build a card from the sold pile for nothing."
        case fx.FromBox(draws):
            return f"Draw {draws} insights from the box and keep one."
        case fx.Ruins(kind):
            return f"Send one of the other town’s {SORT_NAMES[kind][1]} to the sold pile."
    return "Take an extra turn."


def _counts_text(counts: fx.Counts) -> str:
    thing = f"{COINS_PER_POINT} coins" if counts.of == "purse" else SORT_NAMES[counts.of][0]
    gains = []
    if counts.coins:
        gains.append(f"{counted(counts.coins, 'coin')} now")
    if counts.points:
        gains.append(f"{counted(counts.points, 'point')} at the end")
    return f"{listed(gains)} for every {thing} in {_WHOSE[counts.whose]}."


def cost_text(cost: Cost) -> str:
    """A printed cost: "2 coins, 2 timber and 1 glass", or "nothing"."""
    coins = [counted(cost.coins, "coin")] if cost.coins else []
    return listed(coins + _tallied(cost.materials)) or "nothing"


def payment_lines(payment: Payment) -> list[str]:
    """A payment's working, one short line for each part."""
    if payment.link:
        return [f"Free with the {payment.link} link"]
    lines = [f"{counted(payment.coins, 'coin')} on the card"] if payment.coins else []
    covered = (("made", payment.made), ("by choice", payment.chosen), ("let off", payment.discounted))
    lines += [f"{_pieces(materials)} {how}" for how, materials in covered if materials]
    for piece, count in Counter(payment.bought).items():
        lines.append(
            f"{count} {piece.material} bought at {counted(piece.price, 'coin')}{' each' * (count > 1)}"
        )
    return lines or ["Costs nothing"]


def threat_text(edition: Edition, threat: Threat, names: Sequence[str]) -> str:
    name = names[threat.seat]
    if threat.ending == "lore":
        marks = listed(threat.by, "and" if 1 < threat.needs == len(threat.by) else "or")
        return f"{name} is {counted(threat.needs, 'mark')} from winning by lore: {marks}."
    named = [edition.items[item].name for item in threat.by]
    means = listed(named, "or") if len(named) <= 2 else f"any of {len(named)} cards"
    how = f": {means} would do it" if named else ""
    return f"{name} is {counted(threat.needs, 'step')} from winning with the stone{how}."


def _tallied(materials: Iterable[fx.Material]) -> list[str]:
    return [f"{count} {material}" for material, count in Counter(materials).items()]


def _pieces(materials: Iterable[fx.Material]) -> str:
    return listed(_tallied(materials))
