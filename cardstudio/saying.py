"""`cards.language` for templates, which need not load it. Values are escaped, unless they are marked as safe.

{% say "Waiting for {who}" who=side.name %}
{% say_count left "{n} card is left." "{n} cards are left." %}
{% say_as "on a button" "Pass" %}
{% sentence who=side.name %}A long one about {who}, which may run over several lines.{% endsentence %}
"""

from collections.abc import Mapping

from django import template
from django.utils.html import conditional_escape
from django.utils.safestring import SafeString

from cards.language import catalogue, say_number, spoken, with_articles

register = template.Library()
_ENTITIES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;"})


@register.simple_tag
def say(message: str, **values: object) -> SafeString:
    return _filled(catalogue().gettext(message), values)


@register.simple_tag
def say_count(number: int, one: str, many: str, **values: object) -> SafeString:
    return _filled(catalogue().ngettext(one, many, number), values | {"n": say_number(number)})


@register.simple_tag
def say_as(meaning: str, message: str, **values: object) -> SafeString:
    return _filled(catalogue().pgettext(meaning, message), values)


@register.simple_block_tag
def sentence(content: str, **values: object) -> SafeString:
    return say(" ".join(content.split()), **values)


@register.simple_tag
def language_code() -> str:
    """For a page's `lang`."""
    return spoken().replace("_", "-")


def _filled(text: str, values: Mapping[str, object]) -> SafeString:
    escaped = {name: conditional_escape(str(value)) for name, value in values.items()}
    return SafeString(with_articles(text, values).translate(_ENTITIES).format_map(escaped))
