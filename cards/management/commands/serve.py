import errno
import signal
import socket
import sys
import threading
import webbrowser
from argparse import ArgumentParser
from contextlib import nullcontext, suppress
from typing import Any

from django.conf import settings
from django.core.wsgi import get_wsgi_application
from django.urls import reverse

from cards import __version__
from cards.garbage_collector import collect_seldom
from cards.management import running_server
from cards.management.base import StudioCommand
from cards.management.network_listeners import NetworkListeners
from cards.management.web_server import web_server
from cards.management.worker_process import supervised_worker
from cards.refusal import Refusal
from cards.services import stored_files
from cards.services.failures import explain
from cards.services.server.first_owner import setup_token
from cards.services.server.phones import PHONES
from cards.services.server_pause import SERVER
from cardstudio import environment
from cardstudio.storage import UNFINISHED

_PORTS_TRIED = 20


class Command(StudioCommand):
    help = "Start the studio and web play, and open them in the browser."
    runs_until_stopped = True

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--port", type=int, default=8000, metavar="N", help="default 8000; 0 takes any free one")
        parser.add_argument(
            "--desktop", action="store_true", help="open the studio if it is running; pass over a port that is in use"
        )
        parser.add_argument("--lan", action="store_true", help="let phones and computers on your network join")
        parser.add_argument("--public-url", metavar="URL", help="a tunnel's address; the studio does not answer on it")
        parser.add_argument("--no-browser", action="store_true", help="do not open the browser")
        parser.add_argument("--no-worker", action="store_true", help="leave background jobs to `cardstudio worker`")
        parser.add_argument("--threads", type=int, default=8, metavar="N", help="pages served at once; default 8")

    def handle(self, *args: Any, **options: Any) -> None:
        if not 1 <= options["threads"] <= 200:
            raise Refusal("usage", "--threads must be from 1 to 200.")
        public_url = environment.origin("--public-url", options["public_url"] or settings.PUBLIC_URL)
        addresses = environment.address_settings(
            studio_url=settings.STUDIO_URL, public_url=public_url, lan=options["lan"]
        )
        for name, value in addresses.items():
            setattr(settings, name, value)
        host = "0.0.0.0" if options["lan"] else "127.0.0.1"
        with running_server.starting():
            if options["desktop"] and (running := running_server.find()):
                self._open_running(running, options)
                return
            listener = (_listen_from if options["desktop"] else _listen)(host, options["port"])
            running_server.record(listener.getsockname()[1])
        server = web_server(get_wsgi_application(), listener, options["threads"])
        if not (settings.LAN or settings.STUDIO_URL):
            PHONES.listen_on = NetworkListeners(server, listener.getsockname()[1])
        signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
        with nullcontext(SERVER.end_worker) if options["no_worker"] else supervised_worker() as end_worker:
            SERVER.end_worker = end_worker
            link = self._announce(listener.getsockname()[1])
            threading.Thread(target=self._try_storage, daemon=True).start()
            if not options["no_browser"]:
                # In a thread, as a text-mode browser does not return.
                threading.Thread(target=webbrowser.open, args=[link], daemon=True).start()
            # A move gives way at every query, and by default waits 5 ms each time behind a busy thread.
            sys.setswitchinterval(0.001)
            collect_seldom()
            server.run()

    def _open_running(self, running: running_server.RunningServer, options: dict[str, Any]) -> None:
        if running.version != __version__ or options["lan"] or options["public_url"]:
            advice = "Close its window, and start again."
            raise Refusal("busy", f"Card Studio {running.version} is still running as it was started. {advice}")
        link = _first_page(running.port)
        self.remark(f"Card Studio is already running at {link}")
        if not options["no_browser"]:
            webbrowser.open(link)

    def _try_storage(self) -> None:
        """Only a remark, and made aside: a bucket may be away for a minute, and most pages need no file."""
        try:
            next(stored_files.walk(UNFINISHED), None)
        except Exception as error:
            self.remark(str(explain(error) or error))

    def _announce(self, port: int) -> str:
        address, link = _address(port), _first_page(port)
        lines = [f"Card Studio is running at {address}/", f"Its data is in {settings.HOME}"]
        if settings.STUDIO_URL:
            lines.append(f"The proxy reaches it at http://127.0.0.1:{port}")
        if settings.LAN:
            lines.append("Phones on your network can join: start a game to get its QR code.")
        if settings.PUBLIC_URL:
            lines.append(f"Distant friends can play at {settings.PUBLIC_URL}/play/")
        if link != f"{address}/":
            lines.append(f"\nCreate your account with this link, which works once:\n  {link}\n")
        self.remark("\n".join([*lines, "Keep this window open. Press Ctrl-C to stop."]))
        return link


def _address(port: int) -> str:
    return settings.STUDIO_URL or f"http://127.0.0.1:{port}"


def _first_page(port: int) -> str:
    token = setup_token()
    return _address(port) + (reverse("studio:setup", args=[token]) if token else "/")


def _listen_from(host: str, port: int) -> socket.socket:
    """The next that is free, so that bookmarks and guests' links mostly hold from one start to the next."""
    for next_port in range(port, min(port + _PORTS_TRIED, 65535)):
        with suppress(Refusal):
            return _listen(host, next_port)
    return _listen(host, 0)


def _listen(host: str, port: int) -> socket.socket:
    if not 0 <= port <= 65535:
        raise Refusal("usage", f"There is no port {port}: choose one from 1024 to 65535.")
    try:
        return socket.create_server((host, port), backlog=1024)
    except OSError as error:
        if error.errno in (errno.EADDRINUSE, getattr(errno, "WSAEADDRINUSE", None)):
            cause = "is in use, perhaps by another Card Studio: stop that, or"
        else:
            cause = f"cannot be used ({error.strerror}):"
        raise Refusal("port_in_use", f"Port {port} {cause} choose another with --port.") from error
