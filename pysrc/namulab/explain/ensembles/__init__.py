"""The pictures and the arithmetic of forests and boosting."""
