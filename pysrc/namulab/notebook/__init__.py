"""The site's own drawing of a tree, inside a notebook or as one file."""

from namulab.notebook.view import TreeView

__all__ = ["TreeView"]
