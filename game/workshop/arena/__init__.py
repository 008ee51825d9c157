"""Tournaments of bots. The referee's side is `tournament.py`, and a bot's is `seat.py`."""
