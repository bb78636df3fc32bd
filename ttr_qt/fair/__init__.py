"""Commitments, shares, the seeded draw, signatures, pieces and locks."""
