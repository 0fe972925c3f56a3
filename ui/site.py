"""What a page may draw on, beside its own request."""

from dataclasses import dataclass

from ui.addresses import Address, adapters, addresses
from ui.live.hall import Hall
from ui.options import Options


@dataclass(frozen=True, slots=True)
class Site:
    hall: Hall
    options: Options

    def addresses(self) -> list[Address]:
        """Looked up each time, since a laptop may change networks."""
        return addresses(self.options, adapters())
