"""Compile main.py to main.code, or say why it cannot be."""

import marshal
import sys

with open("main.py", encoding="utf-8") as source:
    text = source.read()
try:
    code = compile(text, "main.py", "exec", dont_inherit=True)
except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
    sys.excepthook(type(error), error.with_traceback(None), None)
    sys.exit(1)
with open("main.code", "wb") as compiled:
    marshal.dump(code, compiled)
