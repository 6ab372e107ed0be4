"""For a stored remark that a command prints too: `{{ remark|without_flags }}`."""

from django import template

from cards.refusal import without_flags

register = template.Library()
register.filter(without_flags)
