"""Chromium 83 as a process, run by the Python that has PyQtWebEngine. A line in is an order; a line out, its result.

An order is `[window, verb, argument]` in JSON, and a result is `[value, the errors on the console since the last]`.
"""

import json
import sys

from PyQt5.QtCore import QEventLoop, QSocketNotifier, QUrl
from PyQt5.QtWebEngineWidgets import QWebEnginePage, QWebEngineProfile, QWebEngineView
from PyQt5.QtWidgets import QApplication

application = QApplication(["old-tv"])
# One with no name keeps nothing on the disk.
profile = QWebEngineProfile()
windows, errors = {}, []


class Page(QWebEnginePage):
    def javaScriptConsoleMessage(self, level, message, line, source):
        if level == QWebEnginePage.ErrorMessageLevel:
            errors.append(f"{source}:{line}: {message}")


def window(name):
    if name not in windows:
        view = windows[name] = QWebEngineView()
        view.setPage(Page(profile, view))
        view.resize(1280, 720)
        view.show()
    return windows[name]


def awaited(start):
    loop, results = QEventLoop(), []
    start(lambda result: (results.append(result), loop.quit()))
    if not results:
        loop.exec()
    return results[0]


def obey():
    if not (line := sys.stdin.readline()):
        application.quit()
        return
    name, verb, argument = json.loads(line)
    view = window(name)
    if verb == "open":
        result = view.load(QUrl(argument))
    elif verb == "run":
        result = awaited(lambda done: view.page().runJavaScript(argument, done))
    else:
        result = view.grab().save(argument)
    print(json.dumps([result, errors]), flush=True)
    errors.clear()


orders = QSocketNotifier(sys.stdin.fileno(), QSocketNotifier.Read)
orders.activated.connect(obey)
application.exec()
