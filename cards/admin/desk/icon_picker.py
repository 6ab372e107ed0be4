"""An icon's field: a box that takes its name or any word for it. `icons.js` makes it a picker."""

from dataclasses import replace
from functools import cache
from typing import Any

from django import forms
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString

from cards.admin.desk.fields import TextField
from cards.printing.art.icon_words import search_icons
from cards.printing.art.icons import icon, is_icon
from cards.printing.shapes import Drawing
from cards.printing.svg import to_svg
from cards.text import MAX_NAME, shortened


@cache
def icon_picture(name: str) -> SafeString:
    return SafeString(to_svg(Drawing(104, 104, (replace(icon(name, 52, 52, 100, "currentColor"), key=""),))))


class IconWidget(forms.TextInput):
    #: The icon that an empty box stands for.
    otherwise = ""

    def render(self, name: str, value: Any, attrs: Any = None, renderer: Any = None) -> SafeString:
        shown = value if value and is_icon(value) else self.otherwise
        return format_html(
            '<div class="cs-icon-picker" data-icons="{}"><i aria-hidden="true">{}</i>{}</div>',
            reverse("studio:icons"),
            icon_picture(shown) if shown else "",
            super().render(name, value, attrs, renderer),
        )


class IconField(TextField):
    """Gives an icon's name, or nothing where it was left empty."""

    def __init__(self, label: str = "Icon", otherwise: str = "", stored: str = "") -> None:
        """`stored` is taken as it stands, as a file may have named an icon that the picker does not offer."""
        hint = "Icon" if otherwise else "Any word"
        widget = IconWidget({"placeholder": hint, "autocomplete": "off", "spellcheck": "false"})
        widget.otherwise, self.stored = otherwise, stored
        super().__init__(label=label, required=False, max_length=MAX_NAME, widget=widget)

    def to_python(self, value: Any) -> str:
        typed = super().to_python(value)
        if typed in ("", self.stored):
            return typed
        if not (found := search_icons(typed[:MAX_NAME])):
            raise forms.ValidationError(
                f"No icon was found for “{shortened(typed)}”. Try another word, or leave it empty to have one chosen."
            )
        return found[0]
