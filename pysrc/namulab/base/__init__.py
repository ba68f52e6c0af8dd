"""Small pieces that every part shares: errors, progress, ties, seeded draws, safe writes."""
