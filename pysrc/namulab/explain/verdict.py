"""Whether hand-picked splits beat the greedy tree, in an even match."""

from typing import Literal

import numpy as np

from namulab.tree import TIE, Settings, Tree

Verdict = Literal["won", "lost", "same", "unequal"]


def judge_picks(yours: Tree, greedy: Tree, settings: Settings) -> tuple[Verdict, str | None]:
    """Who has the purer leaves. Picks may pass CART's limits: then "unequal", and the limit."""
    lead = greedy.risk[greedy.is_leaf].sum() - yours.risk[yours.is_leaf].sum()
    margin = TIE * yours.risk[0]
    if lead <= margin:
        return "same" if lead >= -margin else "lost", None
    picked, weight = yours.picked, yours.weighted_n_node_samples
    # A many-way question may have small branches, whoever asks it.
    is_child = np.append(False, (picked & (yours.n_children == 2))[yours.parent[1:]])
    to_split, in_leaf = settings.least_rows(int(yours.n_node_samples[0]))
    is_passed = {
        "max_depth": settings.max_depth is not None and yours.max_depth > settings.max_depth,
        "max_leaf_nodes": yours.n_leaves > (settings.max_leaf_nodes or np.inf),
        "min_samples_split": (yours.n_node_samples[picked] < to_split).any(),
        "min_samples_leaf": (yours.n_node_samples[is_child] < in_leaf).any(),
        "min_weight_fraction_leaf": (
            weight[is_child] / weight[0] < settings.min_weight_fraction_leaf - TIE
        ).any(),
        "min_impurity_decrease": (
            yours.decrease[picked] < settings.min_impurity_decrease - margin
        ).any(),
        "ccp_alpha": lead <= settings.ccp_alpha * (yours.n_leaves - greedy.n_leaves),
    }
    limit = next((name for name, passed in is_passed.items() if passed), None)
    return "unequal" if limit else "won", limit
