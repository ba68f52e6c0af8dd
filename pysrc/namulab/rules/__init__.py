"""A tree's questions in words: `conditions` as data for the site, and `text` for files."""

from namulab.rules.conditions import Condition, Rule, RuleWriter

__all__ = ["Condition", "Rule", "RuleWriter"]
