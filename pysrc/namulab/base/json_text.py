"""JSON from a user's file."""

import json
import re
from itertools import accumulate
from typing import Any

_ALL_BUT_BRACKETS = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[^\[\]{}"]++')
_DEEPEST_NESTING = 20


def read_json(text: str) -> Any:
    """The parser recurses, and in a browser a deep enough file would end the interpreter."""
    # Most brackets are innermost pairs, and leaving those out loses one level at most.
    brackets = _ALL_BUT_BRACKETS.sub("", text).replace("[]", "")
    steps = (1 if bracket in "[{" else -1 for bracket in brackets)
    if max(accumulate(steps), default=0) > _DEEPEST_NESTING:
        raise ValueError("nested too deeply")
    return json.loads(text)
