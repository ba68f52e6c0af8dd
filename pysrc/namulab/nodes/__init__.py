"""What a tree is, whoever grew it."""
