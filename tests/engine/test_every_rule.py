import re
from pathlib import Path

TESTS = Path(__file__).parent.parent
RULES = {f"{kind}{n}" for kind, last in {"n": 37, "na": 29, "h": 53, "ha": 41}.items() for n in range(1, last + 1)}


def test_every_rule_is_in_the_manual_and_in_the_name_of_a_test():
    manual = (TESTS.parent / "docs" / "rules.md").read_text(encoding="utf-8").lower()
    sources = "".join(path.read_text(encoding="utf-8") for path in TESTS.rglob("test_*.py"))
    named = {word for name in re.findall(r"def test_(\w+)", sources) for word in name.split("_")}
    assert set(re.findall(r"\b[nh]a?\d+\b", manual)) == RULES
    assert RULES - named == set()
