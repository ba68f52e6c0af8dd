"""A node's address: the turns from the root, one character each.

"L" and "R" are a question's first two branches, so "LR" is the left child's right child. The next
eight are "2" to "9", and later ones take letters from beyond ASCII.
"""

_FIRST_TURNS = "LR23456789"
_LATER_TURNS = 0x100


def turn_of(branch: int) -> str:
    return _FIRST_TURNS[branch] if branch < len(_FIRST_TURNS) else chr(_LATER_TURNS + branch)


def branch_of(turn: str) -> int:
    """The branch that a turn takes, or −1 if the character is no turn."""
    later = ord(turn) - _LATER_TURNS
    return later if later >= len(_FIRST_TURNS) else _FIRST_TURNS.find(turn)
