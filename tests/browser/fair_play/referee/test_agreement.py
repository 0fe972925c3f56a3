"""The referee and the Python rules, written apart, agree: from the seed, and for each viewer."""

from itertools import cycle

import pytest

from rules import bounds, editions_of
from tests.browser.fair_play.referee.harness import call, module_page, played_game
from tests.support.bounds_cards import second_edition
from tests.support.haul_maps import ISLE_GAME

EDITIONS = {
    f"{name}-{number}": game for name in ("haul", "bounds") for number, game in editions_of(name).items()
}
every_edition = pytest.mark.parametrize("game", EDITIONS.values(), ids=EDITIONS)
LEVELS = (None, None, "easy", None, None, "normal", None)
"""Seven, so that each meets every number of players. None plays at random."""
BATCH = 20


@every_edition
def test_the_referee_holds_the_hash_of_each_editions_content(page, game):
    found = call(page, "hashes", game.name, game.edition, game.content())
    assert found.get("held") == found["due"], (
        f'For a new edition, add `{game.edition}: "{found["due"]}"` to `editions` in '
        f"fairness/referee/{game.name}.js. The content of a released edition must not change."
    )


@every_edition
@pytest.mark.parametrize(
    "count", [28, pytest.param(2_000, marks=[pytest.mark.slow, pytest.mark.timeout(1800)])]
)
def test_they_agree_on_legal_moves_counts_and_results(page, game, count):
    expect_agreement(page, game, count)


def test_they_agree_on_other_maps_and_cards(browser, tmp_path):
    with module_page(browser) as page:
        for game in (ISLE_GAME, bounds.game_of(second_edition(tmp_path))):
            call(page, "admit", game.name, game.edition, game.content())
            expect_agreement(page, game, 14)


def expect_agreement(page, game, count):
    plans = list(zip(cycle(game.player_counts), range(count), cycle(LEVELS)))
    for start in range(0, count, BATCH):
        games = [played_game(game, *plan) for plan in plans[start : start + BATCH]]
        assert call(page, "disagreements", game.content(), games) == []
