"""Many boards at once, as numpy arrays with a column for each: about ten times as quick as one at a time.

This is the bots' model of the game. A bot's own moves always come from the rules, and a test holds the model
to them move for move.
"""
