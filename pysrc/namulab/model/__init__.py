"""Trees with the names and spellings of their columns, and the model file."""
