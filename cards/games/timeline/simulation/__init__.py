"""Simulating Before or After: its length, its fairness, and whether the cards run out."""
