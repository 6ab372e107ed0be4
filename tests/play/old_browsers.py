"""Finds what Chromium 76 or Safari 15.0 would not understand in a script or a stylesheet."""

import re
from pathlib import Path

import tinycss2
import tree_sitter
import tree_sitter_javascript

ROOT = Path(__file__).resolve().parents[2]
STATIC = ROOT / "cards" / "static"
#: Where play's and the contribution page's files are named.
_NAMED_IN = ("templates/play/*", "templates/collect/*", "templates/*/*/play/*", "cards/*/*/screen/*.py")
_IMPORT = re.compile(r'^import .*?"(\.[^"]+)";', re.MULTILINE)

_NEW_SYNTAX = {"optional_chain", "?.", "??", "??=", "||=", "&&=", "field_definition", "private_property_identifier",
               "class_static_block", "namespace_export", "import_attribute", "using_declaration", "ERROR"}  # fmt: skip
_NEW_NAMES = {"at", "findLast", "findLastIndex", "toSorted", "toReversed", "toSpliced", "with", "replaceAll", "hasOwn",
              "groupBy", "any", "withResolvers", "replaceChildren", "structuredClone", "requestSubmit", "randomUUID",
              "showModal", "showPopover", "hidePopover", "togglePopover", "checkVisibility", "getAnimations", "timeout",
              "startViewTransition", "requestIdleCallback", "BroadcastChannel", "WeakRef", "inert"}  # fmt: skip
_NEW_TEXT = {"number": r"_|n$", "regex_pattern": r"\(\?<[=!]", "regex_flags": "[dv]"}
_SELECTS = {"querySelector", "querySelectorAll", "matches", "closest", "all"}

_NEW_SELECTOR = re.compile(r":(is|where|has)\(|:not\([^()]*[^(),\s][,\s>+~]|:nth-[\w-]+\([^)]* of |&")
#: An old browser drops a rule that has one of these, which is right if the rule is for nothing else.
_NEW_STATE = re.compile(r":focus-visible|:popover-open|::marker|::file-selector-button|:user-invalid")
_NEW_PROPERTY = re.compile(r"inset.*|translate|rotate|scale|container.*|(padding|margin|border)-(inline|block)")
_NEW_VALUE = re.compile(
    r"(?<![\w-])(min|max|clamp|color-mix|oklch|oklab|lch|lab|light-dark)\("
    r"|\d([dsl]v(h|w|min|max)|cq(w|h|i|b|min|max)|r?lh)\b|^(anywhere|clip)$|subgrid"
)


def files():
    """The scripts and stylesheets that guests' pages load, with the scripts that those import."""
    sources = [path.read_text(encoding="utf-8") for pattern in _NAMED_IN for path in ROOT.glob(pattern)]
    waiting = [STATIC / name for text in sources for name in re.findall(r"""["'](cards/\S+\.(?:css|js))["']""", text)]
    found = set()
    while waiting:
        if (path := waiting.pop().resolve()) not in found:
            found.add(path)
            waiting += [path.parent / name for name in _IMPORT.findall(path.read_text(encoding="utf-8"))]
    return sorted(found)


def too_new_in_script(source):
    parser = tree_sitter.Parser(tree_sitter.Language(tree_sitter_javascript.language()))
    return list(dict.fromkeys(_in_node(parser.parse(source.encode()).root_node, in_function=False)))


def _in_node(node, in_function):
    text, kind = node.text.decode(), node.type
    called = node.child_by_field_name("function") if kind in ("call_expression", "new_expression") else None
    called = called or node.child_by_field_name("constructor")
    name = called.text.decode().rpartition(".")[2] if called else ""
    if (
        kind in _NEW_SYNTAX
        or name in _NEW_NAMES
        or (name in _SELECTS and re.search(r":(is|where|has)\(|:not\([^()]*,", text))
        or (kind in _NEW_TEXT and re.search(_NEW_TEXT[kind], text))
        or (kind == "await" and not in_function)
    ):
        yield f"line {node.start_point[0] + 1}: {name or text}"
    for child in node.children:
        yield from _in_node(child, in_function or "function" in kind or kind == "method_definition")


def too_new_in_stylesheet(source):
    """A new value may follow an old one for the same property, and anything may stand inside `@supports`."""
    return list(_in_rules(source))


def _in_rules(source):
    earlier = set()
    for part in tinycss2.parse_blocks_contents(source, skip_comments=True, skip_whitespace=True):
        if part.type == "declaration":
            name, value = part.lower_name, tinycss2.serialize(part.value).strip()
            # With a variable in it, a value is found wrong only after it has replaced the earlier one.
            falls_back = name in earlier and "var(" not in value and not name.startswith("--")
            is_ratio = name == "aspect-ratio" and not value.startswith("auto")
            if _NEW_PROPERTY.fullmatch(name) or is_ratio or (_NEW_VALUE.search(value) and not falls_back):
                yield f"line {part.source_line}: {name}: {value}"
            earlier.add(name)
        elif part.type == "error":
            yield f"line {part.source_line}: {part.message}"
        elif part.type == "qualified-rule" or part.lower_at_keyword != "supports":
            prelude = tinycss2.serialize(part.prelude).strip()
            if part.type == "at-rule":
                is_new = part.lower_at_keyword in ("container", "layer", "scope") or re.search("[<>]", prelude)
            else:
                is_mixed = len({bool(_NEW_STATE.search(selector)) for selector in prelude.split(",")}) > 1
                is_new = is_mixed or earlier or _NEW_SELECTOR.search(prelude)
            if is_new:
                yield f"line {part.source_line}: {prelude}"
            yield from _in_rules(part.content or [])
