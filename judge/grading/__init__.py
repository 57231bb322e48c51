"""A whole class: collect, score and compare submissions."""
