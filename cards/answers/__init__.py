"""Comparing and marking answers, for play and the check alike. No Django."""

from cards.answers.marking import mark, mark_answer_to

__all__ = ["mark", "mark_answer_to"]
