from io import BytesIO

import pytest
from babel.messages.mofile import read_mo
from babel.messages.pofile import read_po

from tools.find_messages import find_messages
from tools.messages import catalogue_files, compiled, faults, read, updated


def found_in(folder, **files):
    (folder / "cards").mkdir()
    for suffix, text in files.items():
        (folder / "cards" / f"file.{suffix}").write_text(text)
    return list(find_messages(folder))


def german(entries):
    return read_po(BytesIO(entries.encode()), locale="de")


def test_messages_are_found_in_code_and_templates(tmp_path):
    messages = found_in(
        tmp_path,
        py="""f"<{say('Go')}>"; say(marked); later("A" if x else "B"); say_count(n, "{n} card", "{n} cards")""",
        html="""{% say_as "button" 'Pass' %}{% say label %}{% sentence who=who %} So,\n {who}. {% endsentence %}""",
    )
    assert [(message.context, message.text, message.plural) for message in messages] == [
        ("button", "Pass", None),
        (None, "So, {who}.", None),
        (None, "Go", None),
        (None, "A", None),
        (None, "B", None),
        (None, "{n} card", "{n} cards"),
    ]


@pytest.mark.parametrize(
    "file", [{"py": 'say(f"{who} won")'}, {"html": "{% sentence %}{{ who }} won{% endsentence %}"}]
)
def test_a_message_that_could_never_be_looked_up_is_an_error(tmp_path, file):
    with pytest.raises(ValueError, match=r"cards/file\..*line 1"):
        found_in(tmp_path, **file)


def test_an_update_keeps_translations_and_names_what_is_wrong(tmp_path):
    messages = found_in(
        tmp_path, py='say("Go"); say("New"); say("{who} won"); say("{a}!"); say_count(n, "{n} a", "{n} b")'
    )
    old = german("""
msgid "Go"
msgstr "Los"

msgid "Gone"
msgstr "Weg"

msgid "{who} won"
msgstr "{wer} gewinnt"

msgid "{a}!"
msgstr "{a!"

msgid "{n} a"
msgid_plural "{n} b"
msgstr[0] "ein A"
msgstr[1] "{n} B"
""")
    new = updated(old, messages)
    assert (new["Go"].string, new.get("Gone")) == ("Los", None)
    assert list(faults(new)) == [
        "Not translated: New",
        "The words in braces differ from the English: {who} won",
        "A brace is not paired: {a}!",
    ]


def test_every_catalogue_has_every_message_and_is_compiled():
    """`make messages` names what to see to."""
    messages, paths = list(find_messages()), catalogue_files()
    assert {path.parents[1].name for path in paths} >= {"de", "es", "fr"}
    for path in paths:
        catalogue = updated(read(path), messages)
        assert list(faults(catalogue)) == [], path
        assert looked_up(path.with_suffix(".mo").read_bytes()) == looked_up(compiled(catalogue)), path


def looked_up(compiled_catalogue):
    """Without the header, which holds the time of compiling."""
    return [(entry.context, entry.id, entry.string) for entry in read_mo(BytesIO(compiled_catalogue)) if entry.id]
