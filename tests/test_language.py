import pytest
from django.template import Context, Template
from django.utils.safestring import SafeString

from cards.language import languages, say, say_all, say_count, say_number, speaking, spoken


def test_each_language_is_listed_under_its_own_name():
    assert languages() == {"en": "English", "de": "Deutsch", "es": "Español", "fr": "Français"}


def test_a_language_holds_only_inside_its_block():
    with speaking("de"):
        assert (spoken(), say_number(12000)) == ("de", "12.000")
    assert (spoken(), say_number(12000)) == ("en", "12,000")


@pytest.mark.parametrize("code", ["xx", "", "../de"])
def test_a_language_without_a_catalogue_is_english(code):
    with speaking(code):
        assert say_all(["a", "b", "c"]) == "a, b and c"


def test_braces_in_a_value_stay_text():
    assert say("{who} won.", who="{0.__class__}") == "{0.__class__} won."
    assert say_count(1, "{n} card for {who}", "{n} cards for {who}", who="{n}") == "1 card for {n}"


def test_a_template_escapes_values_unless_they_are_safe():
    page = Template("""{% say "It's {who} & {piece}" who=who piece=piece %}{% sentence who=who %} So,\n {who}.
        {% endsentence %}""")
    assert page.render(Context({"who": "<Al>", "piece": SafeString("<i></i>")})) == (
        "It's &lt;Al&gt; &amp; <i></i>So, &lt;Al&gt;."
    )
