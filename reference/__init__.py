"""Algorithms that the reference solvers share."""
