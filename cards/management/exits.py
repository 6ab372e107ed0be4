"""The exit statuses that every command shares."""

import json
import os
import sys
from contextlib import suppress
from typing import NoReturn

from cards.refusal import Refusal

#: Done, but with rejected rows or error findings.
FLAWED = 1
#: Refused, with nothing changed.
REFUSED = 2


def refuse(refusal: Refusal, *, as_json: bool) -> NoReturn:
    if as_json:
        with suppress(OSError):
            print(json.dumps({"error": {"code": refusal.code, "message": str(refusal)}}))
    try:
        sys.stdout.flush()
    except OSError:
        drop_output()
    print(refusal, file=sys.stderr)
    sys.exit(REFUSED)


def drop_output() -> None:
    """Once standard output has failed, or Python would try it again as it exits, and complain."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
