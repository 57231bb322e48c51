"""Print where this Python keeps its program, its home, its library and numpy."""

import importlib.util
import os
import sys

library = os.path.dirname(os.path.realpath(os.__file__))
numpy = importlib.util.find_spec("numpy")
print(os.path.realpath(getattr(sys, "_base_executable", sys.executable)))
print(os.path.realpath(sys.base_prefix))
print(library)
print(os.path.dirname(os.path.dirname(numpy.origin)) if numpy and numpy.origin else library)
