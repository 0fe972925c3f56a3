"""How a browser is known again: the key that signs its cookie, and the name that it last used."""

import logging
import secrets

from ui.storage.database import Store
from ui.storage.rows import put

log = logging.getLogger(__name__)

_KEY_COPIES = (1, 2)


class PeopleStore(Store):
    def cookie_secret(self) -> str:
        """It is stored twice, since losing it would make every browser a stranger."""
        keys = [row["key"] for row in self._select("SELECT * FROM cookie_keys")]
        if not keys:
            log.warning(
                "The key that signs the cookies was lost, so every browser is new to this server. "
                "To go on with a game, open its recovery link, and have each player ask for their seat."
            )
        key = keys[0] if keys else secrets.token_hex(32)
        if len(keys) < len(_KEY_COPIES):
            with self._transaction() as db:
                for copy in _KEY_COPIES:
                    put(db, "cookie_keys", copy, key)
        return key

    def remember_name(self, browser: str, name: str) -> None:
        with self._transaction() as db:
            put(db, "names", browser, name)

    def name_of(self, browser: str) -> str:
        """The name that a browser last joined under, or an empty one."""
        rows = self._select("SELECT * FROM names WHERE browser = ?", browser)
        return next((row["name"] for row in rows), "")
