import re

from tests.studio import ROOT

_COMMANDS = "|".join(path.stem for path in (ROOT / "cards/management/commands").glob("[a-z]*.py"))
_WITH_A_BAR = "|".join(name for name in _COMMANDS.split("|") if "_" in name and name != "reset_password")
_NAMED = re.compile(
    rf"(?:^|(?<=[\s(`“\x22]))--[a-z][a-z-]+(?![a-z-]*:)|\bcardstudio (?!reset_password)(?:{_COMMANDS})"
    rf"|(?<=\s)(?:{_WITH_A_BAR})\b"
)


def for_a_terminal(text):
    """The flags and commands that a text names, but for the one that mends a lost password."""
    return _NAMED.findall(re.sub(r"var\(--", "", text))
