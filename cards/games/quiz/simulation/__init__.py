"""Simulating Quiz night: its length, its fairness, and how many evenings the deck holds."""
