"""Saved quizzes."""
