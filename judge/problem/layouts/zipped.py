"""A problem in a zip."""

from pathlib import Path

from judge.archive import unpack
from judge.cache import Cache, default_root, digest, file_digest
from judge.config import Config
from judge.problem.layouts import TEST_FOLDERS


def unpacked(archive: Path, config: Config, parent: Path | None = None) -> Path:
    """The folder of what the zip holds, inside `parent` or else in the cache."""
    name = archive.stem.lstrip(".") or "problem"  # a problem may take its id from its folder

    def fill(folder: Path) -> None:
        (folder / name).mkdir(parents=True)
        unpack(archive, folder / name)

    if parent:
        fill(parent)
    else:
        key = digest(name, file_digest(archive))
        parent = Cache(default_root(), config.cache_limit).entry("package", key, fill)
    return _unwrapped(parent / name)


def _unwrapped(folder: Path) -> Path:
    """Past the folders that hold nothing but one folder."""
    inside = [path for path in folder.iterdir() if path.name[0] != "."]
    is_wrapper = len(inside) == 1 and inside[0].is_dir() and not inside[0].is_symlink()
    if is_wrapper and inside[0].name.lower() not in TEST_FOLDERS:
        return _unwrapped(inside[0])
    return folder
