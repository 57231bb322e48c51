"""The commands: parse the call, run the core, render what it yields."""
