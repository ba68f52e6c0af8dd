"""The array work under `tree/`: all the nodes of a layer side by side, so one call serves them all.

It knows no criterion and no stopping rule. There are three ways to sum the rows left of each cut
(`sorted_columns`, `counted_columns` and `category_columns`), and all give `Cuts`.

Glossary, beyond that of `tree/`:
    position   a place in an array that lists a layer's rows node after node
    term       what one row adds to a sum: its weight, its class or its target
    slot       one column in one node
    block      some slots whose cuts are scored in one NumPy call
    cell       one entry of a block's array: a cut, or the sum for one value
"""
