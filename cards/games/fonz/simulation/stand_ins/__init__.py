"""Fill a deck's piles with our own cards, so that it plays as the starter deck does."""
