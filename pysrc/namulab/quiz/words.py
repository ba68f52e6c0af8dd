"""Sentences as the keys of the site's messages, so that one question serves every language."""

from typing import Any

from namulab.base.notices import Notice


def say(key: str, /, **values: Any) -> Notice:
    return Notice(f"problems.{key}", values)


def label(name: str, /, **values: Any) -> Notice:
    return say(f"label.{name}", **values)


def mistake(name: str, /, **values: Any) -> Notice:
    return say(f"mistake.{name}", **values)
