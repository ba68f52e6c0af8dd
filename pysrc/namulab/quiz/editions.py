"""Which kinds a quiz number draws from, so that new kinds never change an old quiz.

A quiz number is a seed with its edition before it, as in 2-48213. A bare seed is of edition 1.
"""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from namulab.base.notices import InputError

# The kinds that each later edition brought. Once released, an edition never changes.
_NEW_KINDS: dict[int, tuple[str, ...]] = {
    2: (
        *("many_way_gain", "split_information", "c45_choice", "shared_row", "gain_with_gaps"),
        *("always_binary", "asked_once", "empty_branch", "numeric_target"),
        *("expected_count", "chi_square", "degrees_of_freedom", "next_merge"),
        *("adjusted_p", "pessimistic_error", "pruning_errors", "pure_leaf_errors"),
        *("which_tests", "why_bonferroni", "own_rows", "stop_or_prune"),
        *("out_of_bag_rows", "times_left_out", "column_chance", "forest_probability"),
        *("out_of_bag_answer", "why_few_columns", "more_trees", "why_out_of_bag"),
        *("boosted_prediction", "next_residual", "adaboost_alpha", "adaboost_weight"),
        *("adaboost_vote", "more_rounds", "halved_rate", "what_bins_lose"),
    ),
}

NEWEST = max(_NEW_KINDS, default=1)
LARGEST_SEED = 999_999_999
_EDITION_OF = {kind: edition for edition, kinds in _NEW_KINDS.items() for kind in kinds}


class QuizNumber(NamedTuple):
    edition: int
    seed: int


def read_quiz_number(text: str) -> QuizNumber:
    found = re.fullmatch(r"(?:([1-9][0-9]{0,2})-)?([0-9]{1,12})", text)
    if not found or int(found[2]) > LARGEST_SEED:
        raise InputError("quiz_bad_number", name="seed", low=0, high=LARGEST_SEED)
    number = QuizNumber(int(found[1] or 1), int(found[2]))
    if number.edition > NEWEST:
        raise InputError("quiz_newer", number=text)
    return number


def edition_of(kind: str) -> int:
    return _EDITION_OF.get(kind, 1)


def as_of(edition: int, kinds: Mapping[str, Sequence[str]]) -> dict[str, list[str]]:
    """`kinds` by topic, without the kinds and the topics that came after `edition`."""
    known = {
        topic: [kind for kind in own if edition_of(kind) <= edition] for topic, own in kinds.items()
    }
    return {topic: own for topic, own in known.items() if own}
