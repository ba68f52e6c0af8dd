"""The files that the page has sent, kept as bytes so that they never pass through JSON."""

from namulab.base.notices import InputError

_files: dict[str, bytes] = {}


def hold(key: str, contents: bytes) -> None:
    _files[key] = contents


def release(key: str) -> None:
    _files.pop(key, None)


def held_file(key: str) -> bytes:
    if key not in _files:
        raise InputError("file_not_held")
    return _files[key]
