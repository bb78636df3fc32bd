"""Commitments, shares, the seeded draw and signatures."""
