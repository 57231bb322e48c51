"""Side-by-side speed against online-judge-tools: `python -m benchmarks`."""
