"""No page names a flag or a command. The walk in `test_routes.py` reads every page; these find what it cannot reach."""

import ast
import re

from cards.refusal import Refusal, without_flags
from tests.pseudo_language import page_words
from tests.review.bank import controls
from tests.server.terminal_words import for_a_terminal
from tests.studio import ROOT

#: Only a command shows the texts in these that name a flag.
FOR_COMMANDS = {
    "balance/report_formats.py",
    "exchange/alternatives.py",
    "games/fonz/simulation/report.py",
    "kinds/questions/services/builder_part.py",
    "services/decks/deck_builder.py",
    "services/printing/print_as.py",
    "services/server/reset_password.py",
}


def texts(node):
    """Its strings without its docstrings, each f-string as one."""
    if isinstance(node, ast.JoinedStr):
        yield "".join(part.value if isinstance(part, ast.Constant) else "1" for part in node.values)
    elif isinstance(node, ast.Constant) and isinstance(node.value, str):
        yield node.value
    elif not (isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)):
        for child in ast.iter_child_nodes(node):
            yield from texts(child)


def test_a_text_that_may_reach_a_page_names_a_flag_only_in_an_aside():
    sources = {path.relative_to(ROOT / "cards").as_posix(): path for path in (ROOT / "cards").rglob("*.py")}
    naming = {
        name
        for name, path in sources.items()
        if not name.startswith("management/") and for_a_terminal(source := path.read_text(encoding="utf-8"))
        for text in texts(ast.parse(source))
        if for_a_terminal(without_flags(text))
    }
    assert naming == FOR_COMMANDS


def test_a_template_names_a_command_only_for_a_clubs_server():
    for path in (ROOT / "templates").rglob("*.html"):
        source = " ".join(path.read_text(encoding="utf-8").split())
        for_anyone = re.sub(r"\{#.*?#\}|Whoever runs this club's server.*?</code>", "", source)
        assert for_a_terminal(page_words(for_anyone)) == [], path


def test_a_refusal_keeps_its_flags_for_a_command_alone():
    refusal = Refusal("unclear", "Say which (as in --set 'answer={2}'), or its encoding (--encoding) (UTF-8).")
    assert refusal.message == "Say which, or its encoding (UTF-8)."
    assert for_a_terminal(str(refusal)) == ["--set", "--encoding"]


def test_an_imports_warnings_and_a_prints_notes_reach_the_page_without_their_flags(client, owner, small_deck):
    client.force_login(owner)
    upload = controls(client.get("/admin/import/")) | {"text": "question,answer\nWho is <b>bold</b>?,Ann"}
    preview = client.post("/admin/import/", upload, follow=True)
    warned = page_words(client.get(preview.request["PATH_INFO"], {"tab": "warned"}).text)
    notes = page_words(client.get("/admin/decks/pub/print/", {"part": "cards", "duplex": "manual"}).text)
    assert ("holds HTML, say so." in warned, "in reverse order." in notes) == (True, True)
    assert for_a_terminal(warned + notes) == []
