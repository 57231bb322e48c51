"""Python imports this before a solution. It takes every installed package but numpy out of reach.

It runs on the solution's Python, which may be older than the judge's.
"""

import os
import site
import sys


class NumpyFinder:
    """Finds numpy without listing the folder that it is in."""

    @staticmethod
    def find_spec(name: str, *_: object) -> object:
        path = os.path.join(os.environ["JUDGE_NUMPY"], "numpy", "__init__.py")
        if name != "numpy" or not os.path.exists(path):
            return None
        from importlib.util import spec_from_file_location

        return spec_from_file_location(name, path)


class MmapFinder:
    """Sends the first import of the library's `mmap` through private_mmap.py."""

    @staticmethod
    def find_spec(name: str, *_: object) -> object:
        if name != "mmap" or os.path.exists(os.path.join(sys.path[0], "mmap.py")):
            return None
        from importlib.util import spec_from_file_location

        sys.meta_path = [finder for finder in sys.meta_path if finder is not MmapFinder]  # type: ignore[comparison-overlap]
        return spec_from_file_location(name, os.path.join(here, "private_mmap.py"))


here = os.path.dirname(__file__)
sys.path[:] = [path for path in sys.path if path != here and not path.endswith("-packages")]
sys.meta_path[:] = [MmapFinder, *sys.meta_path, NumpyFinder]  # type: ignore[list-item]
if sys.flags.no_site:  # a launcher starts so, since `site` would run what packages ask it to
    site.setquit()
    site.setcopyright()
    site.sethelper()
