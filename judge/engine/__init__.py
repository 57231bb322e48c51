"""The one path from a source file to a verdict: build, run, check."""
