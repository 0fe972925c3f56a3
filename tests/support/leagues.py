"""Made-up results, for leagues that would take too long to play."""

from functools import partial
from random import Random

from bots import LEVELS
from rules import editions_of
from rules.mentions import places_of
from tests.support.room import HOST
from ui.history.league import rating_rule
from ui.history.league.league import leagues_of
from ui.history.league.transfer import league_file, load_league
from ui.storage.results import GameResult, Placing

FAMILY = {"Ann": 92, "Bo": 84, "Grandpa Maximilian": 88, "Zoë": 76, "Cy": 70, "Dee": 80}
"""Each with their mean score."""
FIRST_EVENING = 1_750_000_000


def result(number, scores, game="haul", edition=1, unrated=None):
    """`scores` is by name. A level's name stands for a bot."""
    points = list(scores.values())
    places = places_of(points, [seat for seat, score in enumerate(points) if score == max(points)])
    seats = tuple(
        Placing("Cog" if name in LEVELS else name, name if name in LEVELS else None, score, place)
        for (name, score), place in zip(scores.items(), places, strict=True)
    )
    date = FIRST_EVENING + 1800.0 * number
    return GameResult(f"made-up-{number}", game, edition, date, unrated, seats, rating_rule.VERSION)


def family_results(count, guests=0):
    """Games of Haul, among the family, a bot in every other game and a guest in every fifth."""
    rng = Random(1)
    for number in range(count):
        means = dict(rng.sample(list(FAMILY.items()), rng.randint(1, 3)))
        if guests and number % 5 == 0:
            means[f"Guest {rng.randrange(guests)}"] = 75
        if number % 2 or len(means) == 1:
            step = rng.randrange(len(LEVELS))
            means[LEVELS[step]] = 70 + 7 * step
        scores = {name: round(rng.gauss(mean, 14)) for name, mean in means.items()}
        yield result(number, scores, edition=rng.choice(list(editions_of("haul"))))


def enter(journal, host, results, browsers=()):
    with journal.database.transaction():
        for each in results:
            journal.results.save(host, each, None, browsers)


async def download(room, browser):
    return (await league_file(room.journal, browser)).content


def load(room, content, browser=HOST):
    work = partial(room.registry.services.work_for, browser)
    return load_league(room.journal, browser, content, work, lambda *_: None)


def own_league(room, browser=HOST):
    return next(league for league in leagues_of(room.journal, browser) if league.is_own)
