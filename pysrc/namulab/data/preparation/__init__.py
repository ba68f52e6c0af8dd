"""From a table and a plan to the rows that a tree learns from."""
