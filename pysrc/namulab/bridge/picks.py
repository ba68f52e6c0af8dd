"""Hand-picked splits as a link holds them: by name, so that they outlast a change of columns."""

import math
from typing import Any, NotRequired, TypedDict

from namulab.base.notices import InputError, Notice
from namulab.data.schema import Label, Schema
from namulab.nodes.paths import branch_of
from namulab.tree import Pick


class WrittenPick(TypedDict):
    """With neither a threshold nor levels, the question is "is missing".

    With `own_way`, a many-way method asks the column as it would itself.
    """

    path: str
    feature: str
    threshold: NotRequired[float]
    left_levels: NotRequired[list[Label]]
    gaps_left: NotRequired[bool]
    own_way: NotRequired[bool]


def write_pick(schema: Schema, pick: Pick) -> WrittenPick:
    feature = schema.features[pick.feature]
    written: WrittenPick = {"path": pick.path, "feature": feature.name}
    if pick.threshold == math.inf:
        return written
    if pick.left_levels:
        written["left_levels"] = [feature.levels[level] for level in pick.left_levels]
    elif pick.threshold is not None:
        written["threshold"] = pick.threshold
    else:
        written["own_way"] = True
    if pick.gaps_left is not None:
        written["gaps_left"] = pick.gaps_left
    return written


def read_picks(schema: Schema, written: list[Any]) -> tuple[tuple[Pick, ...], list[Notice]]:
    """The picks that this schema can ask, and a notice for each of the others."""
    if not all(map(_is_pick, written)):
        raise InputError("lab_picks_damaged")
    picks: list[Pick] = []
    notices: list[Notice] = []
    lost_paths: tuple[str, ...] = ()
    for entry in sorted(written, key=lambda entry: len(entry["path"])):
        # Below a lost pick, a path would lead to other rows than the ones it was chosen for.
        pick = None if entry["path"].startswith(lost_paths) else _read_pick(schema, entry)
        if pick is None:
            lost_paths += (entry["path"],)
            notices.append(Notice("lab_pick_set_aside", {"column": entry["feature"]}))
        else:
            picks.append(pick)
    return tuple(picks), notices


def _is_pick(entry: Any) -> bool:
    return (
        isinstance(entry, dict)
        and isinstance(entry.get("path"), str)
        and all(branch_of(turn) >= 0 for turn in entry["path"])
        and isinstance(entry.get("feature"), str)
        and isinstance(entry.get("threshold"), int | float | None)
        and isinstance(entry.get("left_levels"), list | None)
        and isinstance(entry.get("gaps_left"), bool | None)
    )


def _read_pick(schema: Schema, entry: dict[str, Any]) -> Pick | None:
    names = [feature.name for feature in schema.features]
    if entry["feature"] not in names:
        return None
    path, column = entry["path"], names.index(entry["feature"])
    feature, gaps_left = schema.features[column], entry.get("gaps_left")
    threshold, levels = entry.get("threshold"), entry.get("left_levels")
    if entry.get("own_way") is True:
        return Pick(path, column)
    if threshold is None and not levels:
        return Pick(path, column, math.inf)
    if feature.kind != "category":
        return None if threshold is None else Pick(path, column, float(threshold), (), gaps_left)
    codes = tuple(code for code, level in enumerate(feature.levels) if level in (levels or ()))
    return Pick(path, column, None, codes, gaps_left) if codes else None
