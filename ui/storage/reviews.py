"""The finished parts of each ended game's review."""

from ui.storage.database import Store
from ui.storage.rows import put, select


class ReviewStore(Store):
    def get(self, game_id: str, part: str, method: str) -> str | None:
        """None if that part is missing, damaged or was made by another method."""
        rows = self._select("SELECT * FROM reviews WHERE game_id = ? AND part = ?", game_id, part)
        return next((row["content"] for row in rows if row["method"] == method), None)

    def save(self, game_id: str, part: str, method: str, content: str) -> None:
        """Does nothing if the game has been deleted meanwhile."""
        with self._transaction() as db:
            if select(db, "SELECT * FROM games WHERE id = ?", game_id):
                put(db, "reviews", game_id, part, method, content)
