import socket
import threading
from http.client import HTTPConnection

from waitress.wasyncore import close_all

from cards.management.connection_limit import IDLE_SECONDS
from cards.management.web_server import web_server


def test_moves_and_polls_are_answered_while_a_slow_page_holds_every_thread_and_that_page_arrives_whole():
    held, release, megabyte = threading.Event(), threading.Event(), bytes(range(256)) * 4096

    def application(environ, start_response):
        start_response("200 OK", [])
        if environ["PATH_INFO"] != "/slow/":
            return [b"quick"]
        held.set()
        release.wait(60)
        # More than waitress will buffer, so the thread has to wait for the loop.
        return [megabyte] * 40

    listener = socket.create_server(("127.0.0.1", 0))
    server = web_server(application, listener, threads=1)
    loop = threading.Thread(target=server.run, daemon=True)
    loop.start()
    slow, quick = (HTTPConnection(*listener.getsockname(), timeout=30) for _ in range(2))
    try:
        slow.request("GET", "/slow/")
        assert held.wait(30)
        for method, path, headers in (("GET", "/play/poll/key/", {}), ("POST", "/play/BCDFG/", {"X-Showing": "1"})):
            quick.request(method, path, headers=headers)
            assert quick.getresponse().read() == b"quick"
        release.set()
        assert slow.getresponse().read() == megabyte * 40
    finally:
        release.set()
        slow.close()
        quick.close()
        server.task_dispatcher.shutdown()
        server.trigger.pull_trigger(lambda: close_all(server._map))
        loop.join(30)


def test_at_the_limit_the_connection_that_has_been_idle_longest_makes_room():
    def application(environ, start_response):
        start_response("200 OK", [("Content-Length", "2")])
        return [b"ok"]

    def status(connection):
        connection.request("GET", "/")
        with connection.getresponse() as response:
            response.read()
            return response.status

    listener = socket.create_server(("127.0.0.1", 0))
    server = web_server(application, listener, threads=1)
    server.most_connections = 2
    loop = threading.Thread(target=server.run, daemon=True)
    loop.start()
    idle, polling, new = phones = [HTTPConnection(*listener.getsockname(), timeout=30) for _ in range(3)]
    try:
        assert [status(idle), status(polling)] == [200, 200]
        first = next(each for each in server.active_channels.values() if each.addr == idle.sock.getsockname())
        first.last_activity -= IDLE_SECONDS + 1
        assert [status(new), status(polling), idle.sock.recv(1)] == [200, 200, b""]
    finally:
        for phone in phones:
            phone.close()
        server.task_dispatcher.shutdown()
        server.trigger.pull_trigger(lambda: close_all(server._map))
        loop.join(30)
