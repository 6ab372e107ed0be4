"""What the start scripts run: installs the pins into `.venv` if they are not there, then starts the studio.

It runs before anything is installed, so it uses the standard library alone. The studio itself is run from the folder,
not installed, so the folder may be moved or updated.
"""

import io
import os
import shutil
import signal
import sqlite3
import subprocess
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

FOLDER = Path(__file__).resolve().parents[1]
PINS = FOLDER / "requirements.txt"
VENV = FOLDER / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
#: A copy of the pins, written once they are all installed.
INSTALLED = VENV / "installed-pins.txt"


class CannotStart(Exception):
    pass


def main(arguments: list[str]) -> int:
    if isinstance(sys.stderr, io.TextIOWrapper):
        sys.stderr.reconfigure(errors="backslashreplace")
    try:
        if not _is_installed():
            with _alone():
                _install()
    except (OSError, sqlite3.Error) as error:
        _tell(f"Card Studio cannot install itself in {FOLDER} ({error}). Move that folder to one of your own.")
        return 2
    except CannotStart as error:
        _tell(str(error))
        return 2
    except KeyboardInterrupt:
        return 130
    return _run_studio(arguments)


def _is_installed() -> bool:
    return INSTALLED.exists() and INSTALLED.read_bytes() == PINS.read_bytes() and _works("-c", "import django")


def _works(*arguments: str) -> bool:
    """It does not once the Python that made it has gone."""
    try:
        return subprocess.run([PYTHON, "-I", *arguments], capture_output=True).returncode == 0
    except OSError:
        return False


@contextmanager
def _alone() -> Iterator[None]:
    """SQLite has the standard library's one lock that works everywhere and ends with its process."""
    with closing(sqlite3.connect(FOLDER / ".installing", timeout=0)) as lock:
        try:
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise
            _tell("Waiting for the other window, which is installing Card Studio.")
            lock.execute("PRAGMA busy_timeout = 3600000")
            lock.execute("BEGIN EXCLUSIVE")
        yield


def _install() -> None:
    if _is_installed():
        return
    _tell("Installing what Card Studio needs. This takes a few minutes and the internet, once.\n")
    INSTALLED.unlink(missing_ok=True)
    if not _works("-m", "pip", "--version"):
        if VENV.exists():
            shutil.rmtree(VENV)
        if subprocess.run([sys.executable, "-I", "-m", "venv", VENV], stdout=sys.stderr).returncode:
            raise CannotStart(
                "\nThis Python could not make a place for Card Studio. On Debian or Ubuntu, install the package "
                "python3-venv. Elsewhere, install Python from https://www.python.org/downloads/. Then start again."
            )
    pip = [str(PYTHON), "-I", "-m", "pip", "install", "--disable-pip-version-check", "--only-binary", ":all:"]
    if subprocess.run([*pip, "--requirement", PINS], stdout=sys.stderr).returncode:
        raise CannotStart(
            "\nCard Studio could not install what it needs; the lines above say why. See that this computer is online "
            "and that no other Card Studio window is open, and start again. A Mac needs macOS 13 or later."
        )
    shutil.copyfile(PINS, INSTALLED)
    _tell("\nInstalled. Starting Card Studio.")


def _run_studio(arguments: list[str]) -> int:
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in ("-h", "--help", "--version")):
        arguments = ["serve", "--desktop", *arguments]
    command = [str(PYTHON), str(FOLDER / "manage.py"), *arguments]
    if os.name != "nt":
        os.execv(PYTHON, command)
    # Ctrl-C reaches the studio too, which ends by itself.
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.run(command).returncode


def _tell(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
