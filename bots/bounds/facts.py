"""What is printed on each card, marvel and insight, in tables that are quick to read."""

from rules.bounds.content import CARDS, ITEMS, SEASONS, amount_of
from rules.bounds.effects import Banners, ExtraTurn, Lore

BANNERS = {item: amount_of(item, Banners) for item in ITEMS}
MARK = {id: effect.mark for id, item in ITEMS.items() for effect in item.effects if isinstance(effect, Lore)}
EXTRA_TURNS = frozenset(id for id, item in ITEMS.items() if ExtraTurn() in item.effects)
SEASON_CARDS = tuple(tuple(id for id, card in CARDS.items() if card.season == season) for season in SEASONS)
