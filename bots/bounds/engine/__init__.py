"""The value net, the quick copy of the rules that feeds it, and the search over both."""
