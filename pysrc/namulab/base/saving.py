"""Writing a file so that a full disk or an interruption leaves the old one whole."""

import os
import shutil
from collections.abc import Iterable
from pathlib import Path


def save_text(path: Path, text: str | Iterable[str]) -> None:
    """Write UTF-8 beside `path`, then move it into place. A long text may come in pieces."""
    if path.exists() and not (path.is_file() and os.access(path, os.W_OK)):
        _write(path, text)  # A pipe or device takes it; a read-only file refuses.
        return
    final = path.resolve()
    draft = final.with_name(f".namulab-{os.urandom(6).hex()}.tmp")
    try:
        draft.touch()
        if final.exists():
            shutil.copymode(final, draft)
        _write(draft, text)
        draft.replace(final)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None
    finally:
        draft.unlink(missing_ok=True)


def _write(path: Path, text: str | Iterable[str]) -> None:
    # JSON and Python both read the escape of an unpaired surrogate back as it was.
    with path.open("w", encoding="utf-8", errors="backslashreplace", newline="") as file:
        file.writelines([text] if isinstance(text, str) else text)
