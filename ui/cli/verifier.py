"""The `verifier` command."""

from hashlib import sha256
from pathlib import Path

from fairness.standalone import has_referee, verifier_file
from rules import GAMES
from rules.wording import clipped
from ui.cli.output import Refusal, printable


def verifier_command(file: str) -> int:
    try:
        Path(file).write_bytes(verifier_file())
    except OSError as error:
        raise Refusal(f"Cannot write {clipped(file, 200)}: {error.strerror}.") from None
    print(f"Wrote {printable(file)}. Open it on a computer or an Android phone. It needs no network.")
    print(f"Its SHA-256, the same from every copy of this version: {sha256(verifier_file()).hexdigest()}")
    for game in GAMES.values():
        if not has_referee(game.name):
            print(f"It cannot check {game.title}, which has no referee. The verify command can.")
    return 0
