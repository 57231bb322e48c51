"""From a source file to a program: languages, staging, builds and drivers."""
