"""Install Card Studio into an empty environment, and run every command far from the checkout.

With no argument it builds and tries a wheel. Anything that pip takes may be given, such as git+file:///path/to/clone.
"""

import json
import os
import re
import subprocess
import sys
import tempfile
import time
import urllib.request
import venv
import zipfile
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
QUESTIONS = {
    "de": ("Wie viele Beine hat eine Spinne?", "Wie viele Ecken hat der Würfel?", "Wie alt ist die älteste Eiche?"),
    "es": ("¿Cuántas patas tiene una araña?", "¿Cuántos años tiene el abuelo?", "¿En qué día nació la reina?"),
    "fr": ("Combien de pattes a une araignée ?", "Quel est le jour de la fête ?", "Quel âge a le roi des Belges ?"),
}


class Installed:
    def __init__(self, folder: Path, source: str) -> None:
        self.folder, self.tried = folder, set()
        self.bin = folder / "venv" / ("Scripts" if os.name == "nt" else "bin")
        self.env = {k: v for k, v in os.environ.items() if k not in ("PYTHONPATH", "DATABASE_URL")}
        self.env["CARDSTUDIO_HOME"] = str(folder / "home")
        venv.create(folder / "venv", with_pip=True)
        install = [self.bin / "python", "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
        subprocess.run([*install, "--constraint", ROOT / "requirements.txt", source], check=True, cwd=folder)

    def command(self, line: str) -> list:
        print("cardstudio", line, flush=True)
        self.tried.add(line.split()[0])
        return [self.bin / "cardstudio", *line.split()]

    def run(self, line: str) -> str:
        done = subprocess.run(self.command(line), env=self.env, cwd=self.folder, capture_output=True, encoding="utf-8")
        assert done.returncode == 0, done.stderr
        return done.stdout

    @contextmanager
    def running(self, line: str):
        """Yields what the command has said once it is ready."""
        log = self.folder / "log.txt"
        with log.open("wb") as out:
            process = subprocess.Popen(self.command(line), env=self.env, cwd=self.folder, stdout=out, stderr=out)
        try:
            deadline = time.monotonic() + 120
            while "Ctrl-C" not in (said := log.read_text(encoding="utf-8")):
                assert process.poll() is None and time.monotonic() < deadline, said
                time.sleep(0.1)
            yield said
        finally:
            process.terminate()
            process.wait()


def fetch(url: str) -> bytes:
    with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(url, timeout=60) as response:
        return response.read()


def try_commands(studio: Installed) -> None:
    (studio.folder / "quiz.csv").write_text("question,answer,year\nWho directed Léon?,Luc Besson,1994\n", "utf-8")
    assert json.loads(studio.run("import_cards quiz.csv --deck quiz --json"))["created"] == 1
    studio.run("export_cards --deck quiz -o quiz.json")
    assert json.loads((studio.folder / "quiz.json").read_bytes())[0]["answer"] == "Luc Besson"
    for slug in ("nineties", "fonz"):
        assert "findings" in json.loads(studio.run(f"check_deck {slug} --json"))
        assert json.loads(studio.run(f"simulate {slug} --games 20 --seed 1 --json"))["games"] == 20
        for part in ("cards", "board"):
            studio.run(f"print_deck {slug} --part {part} -o {slug}-{part}.pdf")
            assert b"/FontFile" in (studio.folder / f"{slug}-{part}.pdf").read_bytes()
    for game, parts in {"quiz": ("sheets", "list"), "timeline": ("cards", "kit")}.items():
        assert json.loads(studio.run(f"simulate nineties --as {game} --games 5 --seed 1 --json"))["game"] == game
        for part in parts:
            studio.run(f"print_deck nineties --as {game} --part {part} -o {game}-{part}.pdf")
            assert b"/FontFile" in (studio.folder / f"{game}-{part}.pdf").read_bytes()
    assert json.loads(studio.run("add_library --years 1970-1979 --json"))["created"] == 250
    assert json.loads(studio.run("build_deck seventies --cards 20 --years 1970-1979 --unused --json"))["cards"] == 20
    studio.run("reset_password olive --owner")
    studio.run("clean_up")
    studio.run("backup -o backup.zip")
    studio.run("restore backup.zip --force")
    with studio.running("worker"):
        pass


def try_languages(studio: Installed) -> None:
    """The compiled catalogues must be in the wheel. The deck's language is told from its questions."""
    for language, questions in QUESTIONS.items():
        rows = "".join(f"{question},{number}\n" for number, question in enumerate(questions))
        (studio.folder / f"{language}.csv").write_text(f"question,answer\n{rows}", "utf-8")
        studio.run(f"import_cards {language}.csv --deck {language}")
        studio.run(f"export_cards --deck {language} -o {language}.zip")
        with zipfile.ZipFile(studio.folder / f"{language}.zip") as exported:
            assert json.loads(exported.read("deck.json"))["look"]["language"] == language
        studio.run(f"print_deck {language} --part kit -o {language}.pdf")
    catalogues = [path.relative_to(ROOT) for path in ROOT.glob("cards/locale/*/LC_MESSAGES/*.mo")]
    (packages,) = {path.resolve() for path in studio.folder.glob("venv/[Ll]ib/**/site-packages")}
    assert len(catalogues) >= len(QUESTIONS)
    assert [path for path in catalogues if not (packages / path).is_file()] == []


def try_pages(studio: Installed) -> None:
    with studio.running("serve --port 0 --no-browser") as said:
        address, setup = re.search(r"(http://127\.0\.0\.1:\d+)(/\S+/setup/\S+)", said).groups()
        games = [f"/play/new/{deck}" for deck in ("nineties/", "fonz/", "nineties/?as=quiz", "nineties/?as=timeline")]
        for path in ("/", setup, "/admin/login/", "/play/", *games):
            files = set(re.findall(r'"(/static/[^"]+)"', fetch(address + path).decode()))
            assert files and all(fetch(address + file) for file in files), path


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        if len(sys.argv) == 1:
            subprocess.run([sys.executable, "-m", "build", "--quiet", "--outdir", folder, ROOT], check=True)
        studio = Installed(folder, sys.argv[1] if sys.argv[1:] else str(next(folder.glob("*.whl"))))
        try_pages(studio)
        try_commands(studio)
        try_languages(studio)
        untried = set(re.findall(r"^  (\w+) ", studio.run("help"), re.MULTILINE)) - studio.tried
        assert not untried, f"Add a line for: {', '.join(sorted(untried))}"


if __name__ == "__main__":
    main()
