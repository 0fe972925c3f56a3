"""Plays bots against each other, to measure their strength and the games' balance."""

from bots.arena.figures import Figures
from bots.arena.match import Match, Played
from bots.arena.workers import play_match

__all__ = ["Figures", "Match", "Played", "play_match"]
