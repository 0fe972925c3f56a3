import pytest

from tests.browser.fair_play.referee.harness import module_page


@pytest.fixture(scope="module")
def page(browser):
    with module_page(browser) as page:
        yield page
