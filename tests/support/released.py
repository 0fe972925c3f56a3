"""The journals, records and cookies that earlier versions made."""

import json
import shutil
from pathlib import Path

from fairness.record import Record


class Release:
    def __init__(self, commit):
        self.folder = Path(__file__).parents[1] / "fixtures" / commit
        self.facts = self.read("facts.json")
        self.games = self.facts["games"]
        self.browsers = {name: browser["id"] for name, browser in self.facts["browsers"].items()}
        paths = sorted((self.folder / "records").iterdir())
        self.records = {path.stem: Record.model_validate_json(path.read_bytes()) for path in paths}

    def read(self, name):
        return json.loads((self.folder / name).read_text(encoding="utf-8"))

    def cookie_of(self, who):
        return self.facts["browsers"][who]["cookie"]

    def copy_journal(self, folder):
        folder.mkdir(parents=True, exist_ok=True)
        return Path(shutil.copy(self.folder / "journal.sqlite3", folder))


V1_0 = Release("26a2bb7")
V1_1 = Release("29fa849")

# Most tests need only some old games, and take the first release's.
FOLDER, FACTS, GAMES, BROWSERS, RECORDS = V1_0.folder, V1_0.facts, V1_0.games, V1_0.browsers, V1_0.records
cookie_of, copy_journal = V1_0.cookie_of, V1_0.copy_journal
