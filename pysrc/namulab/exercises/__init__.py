"""Coding exercises that add up to a learner's own CART, and their checking.

`catalogue` lists them. Each is defined whole in `impurity`, `cuts` or `trees`; its words are the
site's, in `code.json`. Only `running` executes a learner's code, and it guards nothing but the
amount of output: on the site, the worker around it does the rest.
"""
