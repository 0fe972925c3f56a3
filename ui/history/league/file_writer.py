"""Writes a league's file, in parts if one file would be past a limit and so could not be loaded."""

import zipfile
import zlib
from collections.abc import Mapping
from io import BytesIO
from typing import NamedTuple

from fairness.record import Record
from ui.history.league.file_format import FORMAT, INDEX, SUFFIX, Index, IndexEntry, limit_passed

_ENTRY_BYTES = 500
"""The most that a game adds to a file besides its record: its zip headers, and its line in the index."""


class LeagueFile(NamedTuple):
    content: bytes
    suffix: str


class Writer:
    def __init__(self, aliases: Mapping[str, str]) -> None:
        self._aliases = dict(aliases)
        self._empty_bytes = len(self._index([])) + _ENTRY_BYTES
        self._parts: list[bytes] = []
        self._begin_part()

    def add(self, entry: IndexEntry, record: Record) -> None:
        text = record.to_json().encode()
        games, unpacked = len(self._entries) + 1, self._unpacked + len(text)
        least = self._file.tell() + len(zlib.compress(text))
        most = least + self._empty_bytes + games * _ENTRY_BYTES
        if self._entries and any(limit_passed(games, unpacked, size) for size in (least, most)):
            self._end_part()
            self._begin_part()
        _write(self._zip, entry.path, text, zipfile.ZIP_DEFLATED)
        self._entries.append(entry)
        self._unpacked += len(text)

    def finish(self) -> LeagueFile:
        """The one file, or else a plain zip of the parts."""
        self._end_part()
        if len(self._parts) == 1:
            return LeagueFile(self._parts[0], SUFFIX)
        with zipfile.ZipFile(file := BytesIO(), "w") as archive:
            for number, part in enumerate(self._parts, 1):
                _write(archive, f"part-{number}{SUFFIX}", part, zipfile.ZIP_STORED)
        return LeagueFile(file.getvalue(), ".zip")

    def _begin_part(self) -> None:
        self._file, self._unpacked = BytesIO(), 0
        self._zip = zipfile.ZipFile(self._file, "w")
        self._entries: list[IndexEntry] = []

    def _end_part(self) -> None:
        _write(self._zip, INDEX, self._index(self._entries), zipfile.ZIP_DEFLATED)
        self._zip.close()
        self._parts.append(self._file.getvalue())

    def _index(self, games: list[IndexEntry]) -> bytes:
        return Index(format=FORMAT, aliases=self._aliases, games=games).model_dump_json(indent=1).encode()


def _write(archive: zipfile.ZipFile, path: str, content: bytes, method: int) -> None:
    # A ZipInfo has a fixed date. The clock's may be one that a zip cannot hold.
    archive.writestr(zipfile.ZipInfo(path), content, method)
