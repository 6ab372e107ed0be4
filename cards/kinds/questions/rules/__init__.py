"""What every game of questions asks of a question."""
