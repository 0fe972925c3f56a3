"""Settings of the planner with one idea each, to measure a map and the levels against."""

from bots.haul.levels import DECISIVE, Level

planner = Level({}, is_trained=True)
"""The planner at its best, with no search. The balance figures are measured with it."""
abstainer = Level({"caution": DECISIVE}, is_trained=True)
"""Never draws contracts."""
gambler = Level({"caution": -DECISIVE}, is_trained=True)
"""Draws contracts whenever it has seven turns of work or fewer in hand."""
hoarder = Level({"caution": DECISIVE, "turn": DECISIVE}, is_trained=True, keeps_cheapest=True, finishes=False)
"""Finds no contract worth a turn, and so saves up for the longest roads that are free."""
