"""Bots on the ordinary game screen: a finished game shown again, or one that is played now."""
