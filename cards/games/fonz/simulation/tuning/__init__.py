"""The tuning lab: find what is amiss with a deck, try small changes, and offer those that are shown to help."""
