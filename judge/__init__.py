"""A local online judge that finds the smallest input that breaks a solution."""

__version__ = "0.1.0"
