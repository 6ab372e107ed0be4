"""Room for deep calls, such as those that draw a page.

CPython keeps its frames in blocks of 16 kB, and gives a block back to the system as soon as its last frame returns. So
a loop that stands at a block's edge pays for two system calls and a page fault in each turn.
"""

from collections.abc import Callable
from typing import ParamSpec, TypeVar

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


def with_stack_room(work: Callable[Arguments, Result], /, *args: Arguments.args, **kwargs: Arguments.kwargs) -> Result:
    return work(*args, **kwargs)


# A frame of just over 256 kB gets a block of 512 kB, and the calls below it use the rest.
with_stack_room.__code__ = with_stack_room.__code__.replace(co_stacksize=2**15)
