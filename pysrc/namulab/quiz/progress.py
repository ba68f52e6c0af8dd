"""What a learner has answered, kind by kind, and the text in which it is stored and exported."""

import json
from dataclasses import asdict, dataclass
from typing import Any

from namulab.base.json_text import read_json
from namulab.base.notices import InputError

FORMAT = "namulab-quiz-progress"
VERSION = 1


@dataclass(frozen=True)
class Tally:
    """First tries at one kind. `streak` counts the right ones since the last miss."""

    tried: int = 0
    right: int = 0
    streak: int = 0

    @property
    def missed(self) -> bool:
        return self.tried > 0 and self.streak == 0

    def after(self, right: bool) -> "Tally":
        return Tally(self.tried + 1, self.right + right, self.streak + 1 if right else 0)


# Kinds that this release does not know are kept, so that no release loses another's progress.
Progress = dict[str, Tally]


def read_progress(text: str) -> Progress:
    try:
        saved = read_json(text)
    except ValueError:
        raise InputError("quiz_progress_damaged") from None
    if not isinstance(saved, dict) or saved.get("format") != FORMAT:
        raise InputError("quiz_progress_foreign")
    version, kinds = saved.get("version"), saved.get("kinds")
    if type(version) is int and version > VERSION:
        raise InputError("quiz_progress_newer")
    if version != VERSION or not isinstance(kinds, dict) or not all(map(_is_tally, kinds.values())):
        raise InputError("quiz_progress_damaged")
    return {kind: Tally(**counts) for kind, counts in kinds.items()}


def write_progress(progress: Progress) -> str:
    kinds = {kind: asdict(tally) for kind, tally in sorted(progress.items())}
    return json.dumps({"format": FORMAT, "version": VERSION, "kinds": kinds})


def merged(ours: Progress, theirs: Progress) -> Progress:
    """For each kind, the longer history. Importing one file twice thus counts nothing twice."""
    longer = {kind: t for kind, t in theirs.items() if t.tried > ours.get(kind, Tally()).tried}
    return ours | longer


def _is_tally(counts: Any) -> bool:
    return (
        isinstance(counts, dict)
        and counts.keys() == {"tried", "right", "streak"}
        and all(type(count) is int for count in counts.values())
        and 0 <= counts["streak"] <= counts["right"] <= counts["tried"] < 2**53
    )
