"""Notes and progress, on standard error."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager

from namulab.base.notices import visible
from namulab.base.progress import listening

_QUIET_SECONDS = 0.5
_SECONDS_BETWEEN = {True: 0.1, False: 5.0}  # By whether a terminal, not a log, is reading.
_FLAGS = {
    "stray_in_numbers": "--number COLUMN or --category COLUMN",
    "stray_in_dates": "--date COLUMN or --category COLUMN",
    "model_expects_number": "--number COLUMN makes them gaps",
    "model_expects_date": "--date COLUMN makes them gaps",
    "mostly_numbers": "--number COLUMN makes them gaps",
    "mostly_dates": "--date COLUMN makes them gaps",
    "left_out_": "--feature COLUMN includes it",
    "labels_merged": "--exact-labels keeps them apart",
    "gap_words_in_text": "--keep-gap-words keeps it as text",
    "units_skipped": "--keep-units keeps it",
    "footer_skipped": "--last-line N changes this",
    "maybe_classes": "--task classification",
    "marker_used": "--validation-label VALUE changes this",
}
_WIPE = "\r" + " " * 40 + "\r"


def printable(text: str) -> str:
    """A file's text must not be able to steer the terminal."""
    return "\n".join(map(visible, text.split("\n")))


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count} {noun if count == 1 else plural or noun + 's'}"


def say(kind: str, message: object) -> None:
    """A message that leaves the user a choice is followed by the flags that make it."""
    code = getattr(message, "code", "")
    flags = "".join(f" ({flags})" for start, flags in _FLAGS.items() if code.startswith(start))
    wipe_progress()
    print(f"{kind}: {visible(str(message))}{flags}", file=sys.stderr)


def wipe_progress() -> None:
    if sys.stderr.isatty():
        print(_WIPE, end="", file=sys.stderr, flush=True)


@contextmanager
def showing_progress() -> Iterator[None]:
    """Quick work shows nothing. A terminal gets one line that changes, and a log a few lines."""
    due = time.monotonic() + _QUIET_SECONDS

    def show(stage: str, fraction: float) -> None:
        nonlocal due
        if time.monotonic() >= due:
            is_terminal = sys.stderr.isatty()
            due = time.monotonic() + _SECONDS_BETWEEN[is_terminal]
            wipe_progress()
            end = "" if is_terminal else "\n"
            print(f"{stage} {fraction:.0%}", end=end, file=sys.stderr, flush=True)

    with listening(show):
        yield
