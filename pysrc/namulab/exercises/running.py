"""Executing a learner's code, and saying what became of it."""

import io
import traceback
from collections.abc import Callable, Mapping
from contextlib import redirect_stderr, redirect_stdout
from copy import deepcopy
from typing import Any, Literal, NamedTuple
from warnings import catch_warnings

from namulab.exercises.answers import plain

Function = Callable[..., Any]
Excess = Literal["output", "recursion", "memory"]

MOST_PRINTED = 200_000
_MOST_SHOWN = 4_000
_FILE_PREFIX = "exercise "


class Raised(NamedTuple):
    """An exception, at a line of the named `exercise` if the learner's code was on its way."""

    kind: str
    message: str
    exercise: str | None
    line: int | None


class Outcome(NamedTuple):
    value: Any
    raised: Raised | None
    output: str
    changed_input: bool = False


class Overran(BaseException):
    """The code went past a limit. It is no `Exception`, so that a learner's `except` lets it by."""

    def __init__(self, excess: Excess, raised: Raised | None = None, output: str = "") -> None:
        self.excess, self.raised, self.output = excess, raised, output


class _Output(io.StringIO):
    def write(self, text: str) -> int:
        if self.tell() + len(text) > MOST_PRINTED:
            raise Overran("output")
        return super().write(text)

    def shown(self) -> str:
        text = self.getvalue()
        return text[:_MOST_SHOWN] + "…" * (len(text) > _MOST_SHOWN)


def _described(error: BaseException) -> Raised:
    frames = traceback.walk_tb(error.__traceback__)
    places: list[tuple[str, int | None]] = [(frame.f_code.co_filename, at) for frame, at in frames]
    if isinstance(error, SyntaxError):
        places.append((error.filename or "", error.lineno))
    own = [
        (file.removeprefix(_FILE_PREFIX), at)
        for file, at in places
        if file.startswith(_FILE_PREFIX)
    ]
    message = error.msg if isinstance(error, SyntaxError) else str(error)
    exercise, line = own[-1] if own else (None, None)
    return Raised(type(error).__name__, str(message)[:_MOST_SHOWN], exercise, line)


def attempt(work: Callable[[], Any]) -> Outcome:
    """What `work` returns or raises, and what it prints."""
    output = _Output()
    try:
        with redirect_stdout(output), redirect_stderr(output), catch_warnings(action="default"):
            return Outcome(work(), None, output.shown())
    except Overran as error:
        raise Overran(error.excess, error.raised or _described(error), output.shown()) from None
    except RecursionError as error:
        raise Overran("recursion", _described(error), output.shown()) from None
    except MemoryError as error:
        traceback.clear_frames(error.__traceback__)  # Their variables hold the memory.
        raise Overran("memory", _described(error), output.shown()) from None
    except BaseException as error:
        return Outcome(None, _described(error), output.shown())


def call(function: Function, arguments: tuple[Any, ...]) -> Outcome:
    given = deepcopy(arguments)
    outcome = attempt(lambda: plain(function(*given)))
    is_same = attempt(lambda: plain(given) == plain(arguments)).value
    return outcome._replace(changed_input=not is_same)


def define(sources: Mapping[str, str], own: Mapping[str, str]) -> dict[str, Any]:
    """Run each source in a scope of its own, which holds the functions before it.

    Returns the last scope. Errors point only at the lines of `own` sources.
    """
    functions: dict[str, Function] = {}
    scope: dict[str, Any] = {}
    for name, source in sources.items():
        scope = {"__name__": name, **functions}
        file = _FILE_PREFIX + name if name in own else "Namu Lab"
        exec(compile(source, file, "exec", dont_inherit=True, optimize=0), scope)
        if name in scope:
            functions[name] = scope[name]
    return scope
