"""The one way in which any layer says no."""

import re

_ASIDE_ON_A_FLAG = re.compile(r" \((?:as in )?--[a-z-]+(?: [^()]*)?\)")


def without_flags(text: str) -> str:
    """For a page. Whatever a command may print too names a flag only in an aside: “say so (--header-row).”"""
    return _ASIDE_ON_A_FLAG.sub("", text)


class Refusal(Exception):
    """Nothing was changed. `code` is stable for scripts; `message` names the cause and the place for a person.

    A command prints `str(refusal)`, which has the asides on flags too.
    """

    def __init__(self, code: str, message: str) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = without_flags(message)
        self._with_flags = message

    def __str__(self) -> str:
        return self._with_flags
