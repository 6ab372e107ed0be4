"""The start scripts, in a downloaded folder. Its pins are one tiny wheel, so that nothing is fetched."""

import os
import pty
import shutil
import socket
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from tests.studio import ROOT

pytestmark = pytest.mark.slow


def offer_wheel(folder, version):
    """It is called django, which the launcher looks for."""
    about = f"django-{version}.dist-info"
    with zipfile.ZipFile(folder / f"django-{version}-py3-none-any.whl", "w") as wheel:
        wheel.writestr("django.py", f"VERSION = {version}")
        wheel.writestr(f"{about}/METADATA", f"Metadata-Version: 2.1\nName: django\nVersion: {version}")
        wheel.writestr(f"{about}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true")
        wheel.writestr(f"{about}/RECORD", "")


@pytest.fixture
def download(tmp_path):
    folder = tmp_path / "Spiele für Zoë (1)"
    (folder / "cardstudio").mkdir(parents=True)
    for name in ("start.command", "cardstudio/launcher.py"):
        shutil.copy(ROOT / name, folder / name)
    (folder / "manage.py").write_text("import sys, django; print(django.VERSION, *sys.argv[1:])")
    (folder / "requirements.txt").write_text("django==1")
    return folder


def start(folder, *arguments, **options):
    pip = {"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": str(folder.parent), "PIP_CONFIG_FILE": os.devnull}
    environment = pip | {"PATH": f"{Path(sys.executable).parent}:/usr/bin:/bin"}
    options = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | options
    return subprocess.Popen([folder / "start.command", *arguments], env=environment, cwd="/", text=True, **options)


def test_it_installs_once_and_again_after_an_update(download):
    offer_wheel(download.parent, 1)
    both = [process.communicate() for process in [start(download), start(download)]]
    assert [out for out, _ in both] == ["1 serve --desktop\n"] * 2
    assert sorted("Installing what" in err for _, err in both) == [False, True]

    moved = download.rename(download.with_name("Spiele & Spaß"))
    assert start(moved, "backup", "-o", "a b.zip").communicate() == ("1 backup -o a b.zip\n", "")

    (moved / "requirements.txt").write_text("django==2")
    offline = start(moved)
    assert "See that this computer is online" in offline.communicate()[1]
    assert offline.returncode == 2

    offer_wheel(moved.parent, 2)
    assert start(moved, "--lan").communicate()[0] == "2 serve --desktop --lan\n"


def test_a_failure_stays_on_the_screen_until_enter(download):
    shutil.rmtree(download / "cardstudio")
    keyboard, terminal = pty.openpty()
    process = start(download, stdin=terminal, stderr=terminal)
    shown = b""
    while b"Press Enter" not in shown:
        shown += os.read(keyboard, 1000)
    assert b"Unpack the whole download" in shown
    assert process.poll() is None
    os.write(keyboard, b"\n")
    assert process.wait() == 2


def test_the_windows_script_has_the_line_ends_and_characters_that_cmd_reads():
    script = (ROOT / "start.cmd").read_bytes()
    assert script.isascii()
    assert script.count(b"\n") == script.count(b"\r\n")


def test_a_port_in_use_is_passed_over_and_a_second_start_opens_the_first(studio, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        first = studio.serve("--desktop", "--no-worker", port=port)
    assert int(first.url.rpartition(":")[2]) > port

    studio.env["BROWSER"] = f"sh -c 'echo %s > {tmp_path}/opened'"
    assert studio.run("serve", "--desktop").returncode == 0
    assert (tmp_path / "opened").read_text().startswith(f"{first.url}/")
