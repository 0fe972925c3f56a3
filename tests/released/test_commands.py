import inspect
import io
import json
import runpy
import shlex
import sys
from hashlib import sha256
from importlib import import_module
from pathlib import Path
from types import SimpleNamespace

import pytest

from tests.released.keys import missing_keys
from tests.support.server import ROOT

GAMES = pytest.mark.parametrize("game", ["haul", "bounds"])
SEED = "haul-1-2-c0fd87e7bb71c23f583bba23cc605fb6bef1a6475310213e7f3806566b736fc3"
FINGERPRINT = "c90431a0788528e5669203758ea90ff8aedd9236f5aefc63703f507f1c9ed298"
LINK = f"/verify?seed={SEED}&fingerprint={FINGERPRINT}"
PLAYTHROUGHS = ROOT / "tests/rules/playthroughs"
RECORD = json.loads((PLAYTHROUGHS / "haul-1-2.json").read_bytes())
RECORD_TEXT = json.dumps(RECORD, indent=1, ensure_ascii=False)

ARENAS = [
    "arena haul --bots hard,normal --games 200 --effort 0.1 --seed trial",
    "arena haul --seed manual --bots normal,easy --games 400",
    "arena haul --seed manual --bots normal,hoarder --games 400",
    "arena haul --seed manual --bots hard,normal,normal,normal --games 200 --effort 0.1",
    "arena bounds --bots normal,easy --games 400 --effort 1 --seed strength",
    "arena bounds --bots hard,lore-rusher --games 200 --effort 0.02 --seed strength",
    "arena bounds --bots hard,banner-rusher --games 200 --effort 0.02 --seed strength",
    "arena bounds --bots hard,mcts --games 200 --effort 0.02 --seed strength",
]
BRIEFLY = ["--games", "1", "--effort", "0.001"]
"""Of two flags, the later counts."""

BENCHMARKS = [
    "rules_speed",
    "tap_latency",
    "many_tables --tables 10 --moves 15",
    "many_tables --tables 30 --every 0.25 --moves 40",
    "many_games",
    "first_load",
    "haul_chances",
]


def H(text):  # noqa: N802 - the manual's name
    return sha256(text.encode()).hexdigest()


@pytest.fixture
def python_m(monkeypatch, capsys):
    """Runs a module as `python -m` would, and gives what it printed."""

    def run(module, *arguments):
        monkeypatch.setattr(sys, "argv", [module, *map(str, arguments)])
        monkeypatch.delitem(sys.modules, module, raising=False)
        runpy.run_module(module, run_name="__main__")
        return capsys.readouterr().out

    return run


@pytest.fixture
def verify_bytes(tableside, tmp_path):
    def verify(content):
        (tmp_path / "RECORD.json").write_bytes(content)
        return tableside("verify", tmp_path / "RECORD.json", "--json")

    return verify


def test_serving_takes_its_flags(tableside, monkeypatch):
    served = []
    monkeypatch.setitem(sys.modules, "ui.app.server", SimpleNamespace(serve=served.append))
    tableside()
    tableside(*shlex.split("--host 127.0.0.1 --public-url https://games.example.org"))
    tableside(*shlex.split("--port 9000 --data DIR --no-open --bot-pace 2"))
    plain, afar, other = served
    assert (plain.port, plain.bot_pace, plain.open_browser) == (8080, 1.2, True)
    assert (afar.host, afar.public_url) == ("127.0.0.1", "https://games.example.org")
    assert (other.port, other.data, other.open_browser, other.bot_pace) == (9000, Path("DIR"), False, 2)


@GAMES
def test_content_keeps_its_keys_and_means_edition_1(game, tableside):
    out = tableside("content", game).out
    assert (missing_keys(f"content {game}", out), json.loads(out)["edition"]) == (set(), 1)


@pytest.mark.parametrize("command", ARENAS)
def test_the_arena_plays(command, tableside):
    run = tableside(*command.split(), *BRIEFLY)
    assert (run.code, "1 game" in run.out) == (0, True)


@GAMES
def test_the_arena_and_its_records_keep_their_keys_and_mean_edition_1(game, tableside, tmp_path):
    command = f"arena {game} --bots random,random --games 2 --seed manual --jobs 1 --json --records"
    assert missing_keys(f"arena {game}", tableside(*command.split(), tmp_path).out) == set()
    record, _ = (file.read_bytes() for file in tmp_path.iterdir())
    assert missing_keys("record", record) == set()
    assert (json.loads(record)["format"], json.loads(record)["seed"][:-64]) == (1, f"{game}-1-2-")


def test_the_calibration_reads_the_balance_runs_records(tableside, python_m, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    command = "arena bounds --bots hard,hard --games 1000 --effort 0.02 --seed balance --records games"
    assert tableside(*command.split(), *BRIEFLY).code == 0
    assert "of 1 games" in python_m("tests.benchmarks.bounds_calibration", "games", "--every", 15)


@GAMES
def test_verify_keeps_its_keys_and_its_hashes(game, tableside):
    file = PLAYTHROUGHS / f"{game}-1-2.json"
    record = json.loads(file.read_bytes())
    assert tableside("verify", file).code == 0
    run = tableside("verify", file, "--fingerprint", record["fingerprint"], "--json")
    report = json.loads(run.out)
    assert (run.code, report["verdict"], missing_keys(f"verify {game}", run.out)) == (0, "verified", set())
    lines = [f"{move['seat']} {move['move']}" for move in record["moves"]]
    assert report["digest"] == H("\n".join([H(record["seed"]), *lines]))
    for name, ids in report["piles"].items():
        assert ids == sorted(ids, key=lambda id: H(f"{name}/{id}/{record['seed']}"))


def test_the_shell_example_makes_a_seed_that_verifies_with_its_shares(verify_bytes):
    shares = {
        None: "0d4fc4a78d3706edccafb665a8b2fdd9309e82c78625bb0f2b8e7bb9e1c4d21c",
        0: "dc365e79d41cfae1c3c0d969319ae62165b81b1815a86c32bbc6c64cbdf2311b",
        1: "2daa8d4a05dfc643abb44c5d5966430ca30c976e437e0f786de55ffc864b9a98",
    }
    record = {
        "format": 1,
        "game": "haul",
        "seed": SEED,
        "fingerprint": FINGERPRINT,
        "shares": [{"seat": seat, "pledge": H(share), "share": share} for seat, share in shares.items()],
        "seats": [{"name": "North", "bot": None}, {"name": "Clover", "bot": "hard"}],
        "moves": [],
        "result": None,
    }
    assert verify_bytes(json.dumps(record).encode()).code == 0
    record["moves"] = [{"seat": 0, "move": "keep c03 c19"}, {"seat": 1, "move": "keep c07 c11"}]
    digest = json.loads(verify_bytes(json.dumps(record).encode()).out)["digest"]
    assert digest == "6916eee5449a125dc2d7585e47b4b13081d8f1c7c0d43b3fce41dc57025e23a1"


@pytest.mark.parametrize(
    ("arguments", "code", "verdict"),
    [
        ([SEED], 0, "deal"),
        ([SEED, "--fingerprint", FINGERPRINT], 0, "verified"),
        ([SEED, "--fingerprint", H("another")], 1, "failed"),
        ([f"https://games.example.org{LINK}"], 0, "verified"),
        ([SEED.upper(), "--fingerprint", FINGERPRINT.upper()], 0, "verified"),
        ([f'"{SEED}"'], 0, "deal"),
        ([f"{SEED[:30]} \n{SEED[30:]}"], 0, "deal"),
        ([SEED.replace("-", "–")], 0, "deal"),
        ([f"{SEED[:30]}\u200b{SEED[30:]}"], 0, "deal"),
        ([f"Seed: {SEED}"], 0, "deal"),
    ],
)
def test_verify_reads_a_seed_in_every_form(arguments, code, verdict, tableside):
    run = tableside("verify", *arguments, "--json")
    report = json.loads(run.out)
    assert (run.code, report["verdict"], report["seed"]) == (code, verdict, SEED)


def test_verify_reads_a_record_in_every_form_with_every_optional_field(verify_bytes, tableside, monkeypatch):
    first, *rest = RECORD["moves"]
    more = {
        "id": "0123456789abcdef",
        "notes": [{"move": 0, "seat": None, "text": "A remark."}],
        "moves": [{**first, "by": "timer"}, *({**move, "by": "bot"} for move in rest)],
        "not yet invented": True,
    }
    texts = [json.dumps(RECORD | more), RECORD_TEXT.replace("\n", "\r\n"), f"```json\n{RECORD_TEXT}\n```"]
    encoded = [RECORD_TEXT.encode(encoding) for encoding in ("utf-8-sig", "utf-16", "cp1252")]
    assert [verify_bytes(form).code for form in (*map(str.encode, texts), *encoded)] == [0] * 6
    monkeypatch.setattr(sys, "stdin", SimpleNamespace(buffer=io.BytesIO(RECORD_TEXT.encode())))
    assert tableside("verify", "-").code == 0


def test_what_is_unreadable_exits_2_with_one_line(tableside):
    run = tableside("verify", SEED[:-3])
    assert (run.code, run.err.count("\n"), "3 digits are missing" in run.err) == (2, 1, True)


@GAMES
def test_training_is_a_command_with_its_flags(game, python_m, capsys):
    with pytest.raises(SystemExit, match="0"):
        python_m(f"bots.training.{game}", "--help")
    flags = {"haul": ["--out"], "bounds": ["--rounds", "--resume", "--out"]}[game]
    assert set(flags) <= set(capsys.readouterr().out.split())


def test_training_for_haul_writes_its_weights(monkeypatch, tmp_path):
    training = import_module("bots.training.haul")
    monkeypatch.setattr(training, "BATCHES", 1)
    monkeypatch.setattr(training, "STEPS", 1)
    monkeypatch.setattr(sys, "argv", ["haul", "--out", str(tmp_path / "tuned.json")])
    training.main()
    shipped = json.loads((ROOT / "bots/haul/weights/1.json").read_bytes())
    assert json.loads((tmp_path / "tuned.json").read_bytes()).keys() == shipped.keys()


@pytest.mark.parametrize("rounds", [0, pytest.param(2, marks=pytest.mark.slow)])
def test_training_for_bounds_writes_its_weights(rounds, python_m, tmp_path):
    python_m("bots.training.bounds", "--rounds", rounds, "--resume", "--out", tmp_path / "weights.npz")
    assert (tmp_path / "weights.npz").stat().st_size > 23_361


@pytest.mark.parametrize(
    "module", ["tests.browser.screenshots", *(f"tests.benchmarks.{line.split()[0]}" for line in BENCHMARKS)]
)
def test_each_script_still_imports(module):
    assert '__name__ == "__main__"' in inspect.getsource(import_module(module))


@pytest.mark.slow
@pytest.mark.parametrize("command", BENCHMARKS)
def test_each_benchmark_prints_figures(command, python_m):
    assert any(map(str.isdigit, python_m(*f"tests.benchmarks.{command}".split())))
