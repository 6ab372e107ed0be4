"""Guests' pages keep to what TVs of 2021 and iOS 15 understand. `make test-old-tv` plays on a real old engine."""

import pytest

from tests.play.old_browsers import STATIC, files, too_new_in_script, too_new_in_stylesheet


@pytest.mark.parametrize("path", files(), ids=lambda path: path.relative_to(STATIC).as_posix())
def test_a_file_holds_nothing_too_new(path):
    too_new_in = too_new_in_script if path.suffix == ".js" else too_new_in_stylesheet
    assert too_new_in(path.read_text(encoding="utf-8")) == []


def test_every_file_of_plays_own_folder_is_checked():
    assert set((STATIC / "cards" / "play").iterdir()) <= set(files())


@pytest.mark.parametrize(
    "script",
    ["a ??= 1", "a ?? b", "a?.b", "a?.()", "class A { b = 1 }", "1_000", "await a", "/(?<=a)b/", "a.at(-1)",
     "a.replaceChildren()", "AbortSignal.timeout(1)", "new WeakRef(a)", "a.matches(':not(b, c)')", "a b"],
)  # fmt: skip
def test_a_script_that_is_too_new_is_found(script):
    assert too_new_in_script(script)


@pytest.mark.parametrize(
    "css",
    ["a{height:100dvh}", "a{inset:0}", "a:has(b){top:0}", "a:not(b, c){top:0}", "a,b:focus-visible{top:0}",
     "a{top:0;top:min(var(--a),1px)}", "a{--b:0;--b:1dvh}", "@media (width>1px){a{top:0}}", "a{top:0;b{top:0}}",
     "@media print{a{rotate:1deg}}"],
)  # fmt: skip
def test_css_that_is_too_new_is_found(css):
    assert too_new_in_stylesheet(css)


def test_what_has_a_fallback_or_only_looks_new_passes():
    assert too_new_in_script("async () => { try { await a('??', b ? .5 : 1) } catch {} } // a?.b") == []
    assert too_new_in_stylesheet("a{height:9vh;height:9dvh}@supports (inset:0){a:has(b){inset:0}}") == []
