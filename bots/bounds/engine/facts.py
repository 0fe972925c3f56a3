"""What is printed on an edition's cards, marvels and insights, in tables that are quick to read."""

from functools import cache

from rules.bounds.content import SEASONS
from rules.bounds.edition import Edition
from rules.bounds.effects import Banners, ExtraTurn, Lore


class Facts:
    def __init__(self, edition: Edition) -> None:
        effects = {id: item.effects for id, item in edition.items.items()}
        self.banners = {id: sum(e.amount for e in effects[id] if isinstance(e, Banners)) for id in effects}
        self.mark = {id: e.mark for id in effects for e in effects[id] if isinstance(e, Lore)}
        self.extra_turns = frozenset(id for id in effects if ExtraTurn() in effects[id])
        self.season_cards = tuple(
            tuple(id for id, card in edition.cards.items() if card.season == season) for season in SEASONS
        )
        self.season_of = {id: season for season, cards in enumerate(self.season_cards) for id in cards}
        self.steps_in_a_turn = 2 * max(self.banners.values())
        """The stone is not looked at from further off, to keep quiet boards quick."""


facts_of = cache(Facts)
