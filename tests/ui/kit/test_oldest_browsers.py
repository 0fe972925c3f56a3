"""The styles keep to what Safari 16.5, Chrome 112 and Firefox 128 know. tsc does as much for the scripts."""

import re

import pytest

from tests.support.server import ROOT

SHEETS = [*ROOT.glob("ui/**/*.css"), *ROOT.glob("fairness/**/*.css"), *ROOT.glob("fairness/**/*.html")]
TOO_NEW = {
    "safe alignment: Safari 17.6, Chrome 115": r":\s*(un)?safe\s",
    "masks without -webkit-: Chrome 120": r"(?<![\w-])mask(-[a-z]+)?\s*:",
    "backdrop-filter without -webkit-: Safari 18": r"(?<![\w-])backdrop-filter\s*:",
    "alternative text: Safari 17.4": r'content: "[^"]*" */',
    "subgrid: Chrome 117": r"\bsubgrid\b",
    "light-dark(): Safari 17.5, Chrome 123": r"\blight-dark\(",
    "relative colours: Chrome 119": r"\(from\s",
    "round(), mod() and rem(): Chrome 125": r"(?<![\w.-])(round|mod|rem)\(",
    "@scope and @starting-style: Safari 17.5, Chrome 118": r"@(scope|starting-style)\b",
    "style queries: Safari 18": r"@container[^{]*\bstyle\(",
    "anchors and newer sizing: Chrome 123": r"\b(anchor-name|field-sizing|interpolate-size)\b",
    "text-wrap: nowrap: Safari 17.4, Chrome 114": r"text-wrap(-mode)?:\s*nowrap",
    "popovers: Safari 17, Chrome 114": r":popover-open",
}


def needed(sheet):
    """Its text, without any declaration that follows a fallback for the same property."""
    return re.sub(r"(?<=[\s{])(([\w-]+):[^;{}]*;)\s*\2:[^;{}]*;", r"\1", sheet.read_text(encoding="utf-8"))


@pytest.mark.parametrize("feature", TOO_NEW)
def test_no_stylesheet_needs_a_newer_browser(feature):
    assert SHEETS
    assert not [sheet for sheet in SHEETS if re.search(TOO_NEW[feature], needed(sheet))]


def test_no_fallback_is_trusted_for_safe_alignment_outside_a_grid():
    """In a flex box, Chrome before 115 accepts the word and ignores it."""
    rules = re.findall(r"\{[^{}]*:\s*safe\s[^{}]*\}", "".join(sheet.read_text("utf-8") for sheet in SHEETS))
    assert not [rule for rule in rules if "display: grid" not in rule]
