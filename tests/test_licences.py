import re
import tomllib

from tests.studio import ROOT


def test_every_pin_is_on_the_licences_page():
    named = set(re.findall(r"[\w-]+", (ROOT / "docs/licences.md").read_text(encoding="utf-8").lower()))
    pins = re.findall(r"^[\w-]+", (ROOT / "requirements.txt").read_text(encoding="utf-8"), re.MULTILINE)
    assert pins
    assert set(pins) - named == set()


def test_font_packages_are_pinned_exactly():
    wanted = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["dependencies"]
    fonts = [package for package in wanted if "font" in package]
    assert fonts
    assert [package for package in fonts if "==" not in package] == []
