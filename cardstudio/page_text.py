"""Filters for the studio's pages."""

from django import template

from cards.refusal import without_flags
from cards.text import year_label

register = template.Library()
# For a stored remark that a command prints too.
register.filter(without_flags)


@register.filter
def as_year(year: int | None, instead: str = "") -> str:
    """`44 BC` for -44, and `instead` where there is no year."""
    return instead if year is None else year_label(year)
