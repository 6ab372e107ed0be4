import contextlib
import io
import json
import random
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from cards.kinds.questions.files.anki_package import zstd
from cards.refusal import Refusal
from tests.exchange.files import apkg, as_bytes, docx, items, ods, paragraph, refusal, word_table, xls, xlsx, zipped
from tests.studio import ROOT

ROWS = (
    ["Question", "A", "B", "Correct", "Year"],
    ["Who?", "Reno", "Oldman", "A", 1994],
    ["Where?", "Rome", "Paris", "B"],
)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "The file is empty."),
        (b"\xef\xbb\xbf \r\n", "The file is empty."),
        (",,\n,,\n", "The file is empty"),
        ("question,answer\n", "no rows under it"),
        ("[]", "The file is empty"),
        (b"\x89PNG\r\n\x1a\n" + bytes(20), "a picture"),
        (b"\xff\xd8\xff\xe0\0\x10JFIF", "a picture"),
        (b"%PDF-1.7\n", "a PDF"),
        (random.Random(1).randbytes(500), "neither text nor a workbook"),
        ("<!DOCTYPE html><p>Not found", "a web page"),
        (zipped({"word/document.xml": ""}), "a Word document"),
        (zipped({"collection.anki2": ""}), "an Anki package"),
        (apkg(("Lima", "Where?"), extra="drop table cards; create view cards as select 1"), "an Anki package"),
        ('<!DOCTYPE quiz [<!ENTITY a "aa">]><quiz>&a;</quiz>', "defines entities"),
        ("<quiz>\n<question>\n</quiz>", "The XML is broken at line 3"),
        (zipped({"xl/workbook.xml": "<"}), "The workbook is damaged"),
        (xlsx(*ROWS)[:900], "damaged or cut short"),
        (xls(*ROWS)[:700], "damaged or cut short"),
        ('[\n{"question": "Who?",\n "answer" "Reno"}]', "The JSON is broken at line 3, column 11"),
        ('[{"question": "Who?"', "it ends too soon"),
        ("- question: Who?\n  answer: Film: Léon\n", "The YAML is broken at line 2"),
        (zipped({"deck.json": '{"format": 99, "game": "fonz"}'}), "A newer Card Studio"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "",
)
def test_a_file_that_holds_no_rows_is_refused_with_its_cause(content, cause):
    assert cause in refusal(content).message


def zip_bomb():
    archive = zipfile.ZipFile(out := io.BytesIO(), "w", zipfile.ZIP_DEFLATED, compresslevel=1)
    with archive, archive.open("xl/worksheets/sheet1.xml", "w") as member:
        for _ in range(401):
            member.write(bytes(1 << 20))
    return out.getvalue()


UNDER_A_CAP = """
import json, pathlib, resource, sys
resource.setrlimit(resource.RLIMIT_AS, (700 << 20, 700 << 20))
resource.setrlimit(resource.RLIMIT_CPU, (30, 30))
from cards import games
from cards.exchange.headers import Headers
from cards.exchange.mapping import Mapping
from cards.exchange.reading import Reading
from cards.refusal import Refusal
said, headers = {}, Headers({game.name: game.kind.files for game in games.every()})
for path in pathlib.Path(sys.argv[1]).iterdir():
    try:
        said[path.name] = f"{len(list(Reading(path.read_bytes(), path.name, Mapping(), headers).items()))} rows"
    except Refusal as refusal:
        said[path.name] = refusal.message
print(json.dumps(said))
"""


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="The caps on memory and time are Linux's.")
def test_a_file_past_a_limit_is_refused_by_name_under_a_cap_on_memory_and_time(tmp_path):
    aliases = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [{f'*a{n - 1}, ' * 9}]\n" for n in range(1, 12))
    files = {
        "big.csv": (b"x" * (101 << 20), "more than 100 MB"),
        "rows.csv": ("Who?,Reno\n" * 250_001, "more than 250,000 rows"),
        "side.csv": ("question,answer," * 200 + "\n" + "Who?,Reno\n" * 2000, "side by side"),
        "wide.csv": ("a," * 1_000_000, "more than 500 columns"),
        "lines.csv": ("\n" * 6_000_000, "more than 5,000,000 lines"),
        "deep.json": ("[" * 100_000, "more than 20 deep"),
        "nested.json": ('{"a":' * 30 + "1" + "}" * 30, "more than 20 deep"),
        "lists.json": ("[" + "[]," * 3_000_000 + "[]]", "values"),
        "deep.yaml": ("a: " + "[" * 100_000, "more than 20 deep"),
        "aliases.yaml": (aliases, "aliases"),
        "bomb.xlsx": (zip_bomb(), "more than 400 MB when unpacked"),
        "bomb.apkg": (zipped({"collection.anki21b": zstd.compress(bytes(1 << 20)) * 401}), "400 MB when unpacked"),
        "deep.xml": ("<quiz>" + "<a>" * 100_000, "more than 200 deep"),
        "wide.docx": (docx(word_table(["x"] * 501)), "more than 500 columns"),
        "corner.xlsx": (xlsx(*ROWS, prepare=lambda sheet: sheet.cell(1_048_576, 16_384, "x")), "stray cells"),
        "far.xlsx": (xlsx(*ROWS, prepare=lambda sheet: sheet.cell(9, 600, "x")), "reaches WB9"),
        "repeated.ods": (ods(["x"] * 400, repeat=1_000_000), "cells"),
    }
    (folder := tmp_path / "files").mkdir()
    for name, (content, _) in files.items():
        (folder / name).write_bytes(as_bytes(content))
    done = subprocess.run([sys.executable, "-c", UNDER_A_CAP, folder], cwd=ROOT, capture_output=True, text=True)
    (folder / "big.csv").unlink()
    assert done.returncode == 0, done.stderr
    assert {name: said for name, said in json.loads(done.stdout).items() if files[name][1] not in said} == {}


SAMPLES = {
    "quiz.csv": "sep=;\nTitle\nQuestion;A;B;Correct;Year;Tags\n"
    '"Who, ""now""?";Reno;Oldman;A;\'94;a|b\nWhere?;1;2;2;44 BC;[\'x\']\n',
    "fonz.csv": 'title,kind,price,effect\nComb,instant,$1,"roll (1-3 ""Hi"": pay $1 | 4: go to Home); draw a card"\n',
    "quizlet.txt": "cat - chat;dog - chien;bird - oiseau",
    "quiz.json": {
        "categories": [
            {"name": "Film", "questions": [{"q": "Who?", "answers": [{"text": "R", "correct": True}], "tags": ["a"]}]}
        ]
    },
    "quiz.jsonl": '{"question": "Who?", "options": ["a", "b"], "answer": 0}\n{"question": "Why?", "answer": "x"}\n',
    "quiz.yaml": "- &a {question: Who?, answer: Reno}\n- <<: *a\n  year: 1994\n  wrong: [a, b]\n",
    "red.yaml": "AUTHOR: Someone\nWho played it?:\n- Reno\n- Jean\nWhere is it?: Paris\n",
    "anki.txt": '#separator:tab\n#html:true\n#tags column:3\n#columns:Front\tBack\nWho {{c1::x}}?\t"a<br>\nb"\tt u\n',
    "qa.txt": "#Q Who?\n^ Reno\nA Reno\nB Oldman\n\n#Q Where?\n^ Paris\n",
    "irc.txt": "Who?*Reno*Jean\nWhere?*Paris\n",
    "blocks.txt": "Q: Who?\na) Reno\nb) Oldman\nAnswer: a\nYear: 1994\n\nQ: Where?\nA: Paris\n",
    "keyed.md": "# Round 1: A\n1. Who? a) Reno b) Blur\n2. Where?\n- [ ] Rome\n- [x] **Lima**\n\nAnswers\n1. a\n",
    "chat.txt": "[1/2/21, 9:00] Ana: Who? (Reno)\n[1/2/21, 9:01] Bo: Name it. - Lima\n",
    "moodle.gift": "$CATEGORY: a/b\n\n::1::Who \\{? {=Reno#yes ~%50%Jean ~Blur}\n\nWhen? {#94:1}\n\n{=a -> b =c -> d}",
    "moodle.xml": '<quiz><question type="cloze"><questiontext><text>A {1:MC:=b~c} d</text></questiontext></question>'
    '<question type="gapselect"><questiontext><text>[[1]]?</text></questiontext><dragbox><text>x</text></dragbox>'
    "</question></quiz>",
    "events.csv": "Event,Year,Wrong answers\nIt opens,1889,1890,1891\nIt shuts,1990-05,1,2\n",
    "lists.csv": "Timestamp,Your question?,Its answer?\n1,Who?,\"['a', 'b']\"\n",
    "old.csv": "Вопрос;А;Б;Ответ\nКто написал это?;Чехов;Блок;б\n".encode("cp1251"),
    "pairs.txt": "Who?\nReno\n\nWhere?\nParis\n",
}
PIECES = [bytes([sign]) for sign in b'",;:|*\t\n\r[]{}()&#-\\0 9\0\xe9\xff'] + [b"null", b"[]", b"{}", "²".encode()]


def damaged(data, chance):
    data = bytearray(data)
    for _ in range(chance.randint(1, 4)):
        start = chance.randrange(len(data) + 1)
        end, other = start + chance.choice([0, 0, 1, 1, 3, 12, 60]), chance.randrange(len(data) + 1)
        data[start:end] = chance.choice([b"", chance.choice(PIECES), chance.choice(PIECES), data[other : other + 12]])
    return bytes(data)


def damaged_inside(data, chance):
    archive = zipfile.ZipFile(io.BytesIO(data))
    members = {name: archive.read(name) for name in archive.namelist()}
    name = chance.choice([name for name in members if "theme" not in name and "docProps" not in name])
    return zipped(members | {name: damaged(members[name], chance)})


def gives_rows_or_a_refusal(data, name):
    with contextlib.suppress(Refusal):
        for item in items(data, name, span=range(1990, 2000)):
            is_card = item.values.get("title") or item.values.get("text")
            assert item.fault or is_card or (item.values["question"] and item.values["answer"]), data


@pytest.mark.parametrize("name", SAMPLES)
def test_damaged_text_gives_rows_or_a_named_refusal(name):
    chance, data = random.Random(name), as_bytes(SAMPLES[name])
    assert [item.fault for item in items(data, name) if item.fault] == []
    for _ in range(150):
        gives_rows_or_a_refusal(damaged(data, chance), name)


@pytest.mark.parametrize("name", ["xlsx", "ods", "xls", "zip"])
def test_a_damaged_workbook_or_deck_file_gives_rows_or_a_named_refusal(name):
    chance = random.Random(name)
    sample = Path(__file__).parent.parent / "samples/formats/decks/trivia-deck-1.zip"
    data = sample.read_bytes() if name == "zip" else {"xlsx": xlsx, "ods": ods, "xls": xls}[name](*ROWS)
    for _ in range(60 if name == "zip" else 6):
        gives_rows_or_a_refusal(damaged(data, chance), name)
        gives_rows_or_a_refusal(
            data[:1536] + damaged(data[1536:1800], chance) + data[1800:]
            if name == "xls"
            else damaged_inside(data, chance),
            name,
        )


@pytest.mark.parametrize("name", ["docx", "new.apkg", "old.apkg"])
def test_a_damaged_document_or_anki_package_gives_rows_or_a_named_refusal(name):
    chance = random.Random(name)
    lines = [paragraph("Who?", numbering=(1, 0)), *(paragraph(e, numbering=(1, 1)) for e in ("A", ("B", "<w:b/>")))]
    notes = [("Lima", "Where?"), ("", "{{c1::a {{c2::b}}}} c")]
    data = (
        docx(*lines, word_table(*ROWS[:1], ["Who?", "a", "b", "A"]))
        if name == "docx"
        else apkg(*notes, new="new" in name)
    )
    for _ in range(60):
        gives_rows_or_a_refusal(damaged(data, chance), name)
        gives_rows_or_a_refusal(damaged_inside(data, chance), name)
        if name == "old.apkg":
            # Most of a database is empty, and a shifted page is refused at once, so a filled byte is changed in place.
            database = bytearray(zipfile.ZipFile(io.BytesIO(data)).read("collection.anki2"))
            database[chance.choice([at for at, byte in enumerate(database) if byte])] = chance.randrange(256)
            gives_rows_or_a_refusal(zipped({"collection.anki2": bytes(database)}), name)
