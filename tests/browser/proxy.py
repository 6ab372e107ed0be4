"""A reverse proxy on loopback before the live server, as a club's nginx or a tunnel would stand."""

from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from urllib.parse import urlsplit

import pytest

_OF_ONE_HOP = {"connection", "keep-alive", "transfer-encoding", "content-length"}


class _Forwarder(BaseHTTPRequestHandler):
    def forward(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        headers = {name: value for name, value in self.headers.items() if name.lower() not in _OF_ONE_HOP}
        headers |= {"X-Forwarded-For": self.client_address[0], "X-Forwarded-Proto": "http"}
        studio = HTTPConnection(self.server.studio, timeout=60)
        try:
            studio.request(self.command, self.path, body or None, headers)
            response = studio.getresponse()
            content = response.read()
        finally:
            studio.close()
        self.server.passed.append((self.command, self.path))
        self.send_response_only(response.status)
        for name, value in response.getheaders():
            if name.lower() not in _OF_ONE_HOP:
                self.send_header(name, value)
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        self.wfile.write(content)

    do_GET = do_POST = forward


@pytest.fixture
def proxy(live_server, settings):
    """Its `url` is the studio's public address, and `passed` lists the method and path of each request."""
    server = ThreadingHTTPServer(("127.0.0.1", 0), _Forwarder)
    server.studio, server.passed = urlsplit(live_server.url).netloc, []
    server.url = settings.PUBLIC_URL = f"http://127.0.0.1:{server.server_port}"
    settings.ALLOWED_HOSTS = [*settings.ALLOWED_HOSTS, "127.0.0.1"]
    Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
    yield server
    server.shutdown()
    server.server_close()
