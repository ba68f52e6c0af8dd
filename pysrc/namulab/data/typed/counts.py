"""Class counts as books print them: `3 1`, `4 1 | 1 4`, `[6+, 2-] [3+, 3-]`, `yes: 9, no: 5`."""

import re
import unicodedata
from itertools import chain, permutations
from typing import NamedTuple

import numpy as np

from namulab.base.arrays import Floats
from namulab.base.notices import InputError
from namulab.data.limits import MAX_CLASSES
from namulab.data.read.labels import label_key
from namulab.data.typed.lists import parse_amount, read_amounts

_CHILD_BREAK = re.compile(r"[|;\n\])}]|\s/\s|\bvs\b\.?")
_ENTRY = re.compile(r"[^\s,:=\[({\])}]+")
_COUNTER = re.compile(r"(?<=\d)[개명건행]")
_THOUSANDS = re.compile(r"(?<![\d.,])[1-9]\d{0,2}(?:,\d{3})+(?!\d)")
_SIGNED = re.compile(r"(?<=\d)([+−-])(?!\d)")


class Counts(NamedTuple):
    """`children` is (nodes, K). `classes` is empty unless the counts came with names."""

    children: Floats
    classes: tuple[str, ...]

    def in_order_of(self, other: "Counts") -> Floats:
        """The children, with their classes in the other's order if both name the same ones."""
        ours, theirs = ([label_key(name) for name in each.classes] for each in (self, other))
        if not ours or set(ours) != set(theirs):
            return self.children
        return self.children[:, [ours.index(key) for key in theirs]]


def read_counts(text: str, field: str = "counts") -> Counts:
    """`field` names the box that an error belongs beside."""
    text = _SIGNED.sub(r" \1", _COUNTER.sub("", unicodedata.normalize("NFKC", text)))
    groups, classes = _by_name(_groups(_without_thousands(text)))
    if not groups:
        raise InputError("typed_no_counts", field=field)
    sizes = [len(group) for group in groups]
    if len(set(sizes)) > 1:
        raise InputError("typed_counts_ragged", field=field, sizes=sizes[:8])
    if len(groups) > 1 and sizes[0] == 1:
        raise InputError("typed_counts_single", field=field)
    if max(len(groups), sizes[0]) > MAX_CLASSES:
        raise InputError("typed_too_many_counts", field=field, limit=MAX_CLASSES)
    return Counts(np.array([read_amounts(group, field) for group in groups]), classes)


def _without_thousands(text: str) -> str:
    """In "1,200 800" the space parts the counts. In "100,200" only the comma can."""
    joined = _THOUSANDS.sub(lambda number: number[0].replace(",", ""), text)
    are_parted = not re.search(r"\d,\d", joined) and all(len(each) > 1 for each in _groups(joined))
    return joined if are_parted else text


def _groups(text: str) -> list[list[str]]:
    """Each child's entries."""
    groups = [found for part in _CHILD_BREAK.split(text) if (found := _ENTRY.findall(part))]
    # The slash of "4,1/1,4" parts two children, and those of "9/14 5/14" make fractions.
    parted = [_ENTRY.findall(part) for part in text.split("/")]
    is_parted = len(groups) == 1 and len(parted[0]) > 1 and len(set(map(len, parted))) == 1
    return parted if is_parted else groups


def _by_name(groups: list[list[str]]) -> tuple[list[list[str]], tuple[str, ...]]:
    """If every count has a name, the counts in one order of classes, and the names."""
    named = [_pairs(group) for group in groups]
    if not all(named):
        return groups, ()
    # "yes 9" and "no 5" on a line each are one node.
    if all(len(pairs) == 1 for pairs in named):
        named = [together] if (together := _pairs([*chain(*groups)])) else named
    names: dict[str, str] = {}
    for key, (name, _) in chain(*(pairs.items() for pairs in named)):
        names.setdefault(key, name)
    counts = [[pairs[key][1] if key in pairs else "0" for key in names] for pairs in named]
    return counts, tuple(names.values())


def _pairs(entries: list[str]) -> dict[str, tuple[str, str]]:
    """(name, count) by class, if distinct names and numbers alternate. Otherwise nothing."""
    for names, counts in permutations((entries[::2], entries[1::2])):
        are_names = all(parse_amount(name) is None and not name[0].isdigit() for name in names)
        if len(names) == len(counts) and are_names and None not in map(parse_amount, counts):
            pairs = {label_key(n): (n, count) for n, count in zip(names, counts, strict=True)}
            return pairs if len(pairs) == len(names) else {}
    return {}
