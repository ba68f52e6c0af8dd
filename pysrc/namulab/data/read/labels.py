"""Text cells as their distinct spellings, and spellings as labels."""

import re
import unicodedata
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from itertools import count
from typing import NamedTuple

import numpy as np

from namulab.base.arrays import Floats, Ints, Mask

INVISIBLE = "\u200b\u200e\u200f\ufeff\u00ad"
_INVISIBLE = re.compile(f"[{INVISIBLE}]")
_NUMERAL = re.compile(r"[-+]?\d+(?:\.\d*)?")
# One or two characters, or pairs of one letter, as in the genotype AaBb.
_SHORT_CODE = re.compile(r".{0,2}|(?:([a-z])\1)+", re.IGNORECASE)


class Spelled(NamedTuple):
    """A column as written: row i holds `spellings[codes[i]]`. Each spelling is parsed only once."""

    spellings: list[str]
    codes: Ints

    @property
    def counts(self) -> Ints:
        return np.bincount(self.codes, minlength=len(self.spellings))


class Speller:
    """Builds a `Spelled` from one block of cells after another."""

    def __init__(self) -> None:
        self._code_of: dict[str, int] = defaultdict(count().__next__)
        self._blocks: list[Ints] = [np.empty(0, np.int32)]

    def add(self, cells: Sequence[str]) -> None:
        codes = map(self._code_of.__getitem__, cells)
        self._blocks.append(np.fromiter(codes, np.int32, len(cells)))

    def finish(self) -> Spelled:
        return Spelled(list(self._code_of), np.concatenate(self._blocks))


def spell(cells: Sequence[str]) -> Spelled:
    speller = Speller()
    speller.add(cells)
    return speller.finish()


def corrected(spelled: Spelled, fixes: Mapping[str, str]) -> Spelled:
    """With each cell that `fixes` names, spaces around it aside, written anew."""
    if not fixes:
        return spelled
    fixed = spell([fixes.get(cell.strip(), cell) for cell in spelled.spellings])
    return Spelled(fixed.spellings, fixed.codes[spelled.codes])


def sorted_levels(texts: Iterable[str]) -> list[str]:
    """The one order of levels: numbers by value, then other text, as in 2, 10, x."""
    listed = list(texts)
    return [listed[at] for at in _in_level_order(listed, range(len(listed)))]


def _in_level_order(texts: list[str], places: Iterable[int]) -> list[int]:
    def value(at: int) -> float:
        return float(texts[at]) if _NUMERAL.fullmatch(texts[at]) else np.inf

    in_order = sorted(places, key=texts.__getitem__)
    # Only text that sorts before ":" can start with a digit or a sign.
    end = bisect_left(in_order, ":", key=texts.__getitem__)
    in_order[:end] = sorted(in_order[:end], key=value)
    return in_order


def are_short_codes(texts: Iterable[str]) -> bool:
    """Whether case may be all that tells these labels apart."""
    return all(_SHORT_CODE.fullmatch(text.strip()) for text in texts)


class Labels(NamedTuple):
    """Sorted `levels` and each row's place in them (NaN for a gap).

    By spelling, `merged` marks those that gave way to another, and `gaps` the words for a gap.
    """

    levels: tuple[str, ...]
    codes: Floats
    merged: Mask
    gaps: Mask


def levels_in(codes: Floats) -> Ints:
    """The places of the levels that occur among `codes`, ascending, leaving out new ones."""
    return np.flatnonzero(np.bincount(codes[codes >= 0].astype(np.intp)))


def tidy(text: str) -> str:
    """The text as it is shown: composed (NFC), with nothing invisible in or around it."""
    return _composed(text).strip()


def label_key(text: str) -> str:
    """Equal for two spellings that differ only in case, surrounding spaces or Unicode form."""
    return _folded(tidy(text))


def _composed(text: str) -> str:
    return text if text.isascii() else unicodedata.normalize("NFC", _INVISIBLE.sub("", text))


def _folded(tidied: str) -> str:
    return unicodedata.normalize("NFKC", tidied).casefold()


def _each(change: Callable[[str], str], texts: list[str]) -> list[str]:
    """`change` of each text, in one call for all of them: a column may hold a million names."""
    joined = "\0".join(texts)
    if (changed := change(joined)) == joined:
        return texts
    parts = changed.split("\0")
    return parts if len(parts) == len(texts) else list(map(change, texts))


def merge_labels(
    cells: Sequence[str] | Spelled, gaps: Collection[str] = (), fold_case: bool = True
) -> Labels:
    """Each label takes its commonest spelling, the first on a tie. Empty cells are gaps too."""
    spelled = cells if isinstance(cells, Spelled) else spell(cells)
    shown = list(map(str.strip, _each(_composed, spelled.spellings)))
    keys = _each(_folded, shown) if fold_case else shown
    is_word = np.fromiter(map(frozenset(gaps).__contains__, shown), bool, len(shown))
    is_label = np.fromiter(map(bool, shown), bool, len(shown)) & ~is_word
    own = np.arange(len(shown))
    owners = own if len(set(keys)) == len(keys) else _owners(shown, keys, spelled.counts, is_label)
    in_order = _in_level_order(shown, own[is_label & (owners == own)].tolist())
    places = np.full(len(shown), np.nan)
    places[in_order] = np.arange(len(in_order))
    levels = tuple(map(shown.__getitem__, in_order))
    return Labels(levels, places[owners][spelled.codes], owners != own, is_word)


def _owners(shown: list[str], keys: list[str], counts: Ints, is_label: Mask) -> Ints:
    """By spelling, the commonest of those with its key. A gap stands for itself."""
    alike, group = spell(shown).codes, spell(keys).codes
    ranked = np.lexsort((-counts, -np.bincount(alike, counts)[alike], ~is_label))
    leaders = ranked[np.unique(group[ranked], return_index=True)[1]]
    return np.where(is_label, leaders[group], np.arange(len(shown)))
