"""The verify command, given an honest game with a slip in it."""

import json

import pytest

from tests.support import slips


@pytest.fixture
def verify(tableside, tmp_path):
    def run(text, fingerprint="", digest=""):
        (file := tmp_path / "game.json").write_bytes(text.encode())
        flags = [
            *(["--fingerprint", fingerprint] * bool(fingerprint)),
            *(["--digest", digest] * bool(digest)),
        ]
        return tableside("verify", file, "--json", *flags)

    return run


@pytest.mark.parametrize("slip", slips.PASSING.values(), ids=slips.PASSING)
def test_a_slip_that_can_be_read_in_one_way_is_read(verify, slip):
    run = verify(*slip[1:])
    assert (run.code, run.err) == (0, "")
    assert json.loads(run.out)["headline"].startswith(slip[0])


@pytest.mark.parametrize(
    "slip", [*slips.DOUBTED.values(), *slips.FORGED.values()], ids=[*slips.DOUBTED, *slips.FORGED]
)
def test_a_mismatch_never_passes_and_first_names_the_slip_that_could_explain_it(verify, slip):
    run = verify(*slip[1:])
    if slip[0] == slips.ALTERED:
        assert (run.code, slips.ALTERED in run.err) == (2, True)
    else:
        assert (run.code, json.loads(run.out)["explanation"][: len(slip[0])]) == (1, slip[0])


def test_digits_that_were_passed_over_are_mentioned(verify):
    (note,) = json.loads(verify(f"{slips.SEED}\n{'1' * 64}").out)["notes"]
    assert "no label were passed over" in note
