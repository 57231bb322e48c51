import contextlib
import os
import unicodedata
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from judge import archive
from judge.errors import UsageError
from tests.zips import link, write_tree, zipped


def names(entries):
    return [str(entry.path) for entry in entries]


@pytest.mark.parametrize(
    "name",
    [
        "김민수/풀이.py",
        "김민수/풀이.py".encode("cp949"),
        "김민수\\풀이.py".encode("cp949"),
        unicodedata.normalize("NFD", "김민수/풀이.py").encode(),
    ],
)
def test_korean_names_come_out_the_same(tmp_path, name):
    data = zipped({name: "code", "__MACOSX/._a.py": "", "x/.DS_Store": ""})
    archive.unpack(data, tmp_path)
    assert names(archive.list_entries(tmp_path)) == ["김민수/풀이.py"]
    assert (tmp_path / "김민수/풀이.py").read_text() == "code"


def test_cp949_names_left_on_disk_are_read(tmp_path):
    write_tree(tmp_path, {os.fsdecode("김민수.py".encode("cp949")): "code"})
    [entry] = archive.list_entries(tmp_path)
    assert (str(entry.path), entry.read(10)) == ("김민수.py", b"code")


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("../up.py", "up.py points outside"),
        ("a/../../up.py", "up.py points outside"),
        ("..\\up.py", "up.py points outside"),
        ("C:\\up.py", "up.py points outside"),
        ("d/" * 40 + "deep.py", "over 32 folders"),
    ],
)
def test_a_bad_member_is_refused_by_name_before_anything_is_written(tmp_path, name, cause):
    with pytest.raises(UsageError, match=cause):
        archive.unpack(zipped({"a.py": "", name: "x"}), tmp_path / "in" / "side")
    assert not list(tmp_path.iterdir())


def test_a_link_is_kept_only_if_it_stays_inside(tmp_path):
    archive.unpack(zipped({"a/file": "text", link("b/alias"): "../a/file"}), tmp_path / "good")
    assert (tmp_path / "good/b/alias").read_text() == "text"
    for number, (files, cause) in enumerate(
        [
            ({link("up"): ".."}, "up is a link that leads outside"),
            ({link("here"): ".", link("up"): "here/.."}, "up is a link that leads outside"),
            ({link("up"): "..", "up/planted": "x"}, "one path twice: up"),
        ]
    ):
        with pytest.raises(UsageError, match=cause):
            archive.unpack(zipped(files), tmp_path / str(number))
        assert not (tmp_path / str(number) / "up").is_symlink()
    assert not (tmp_path / "planted").exists()


def test_an_absolute_path_is_refused(tmp_path):
    with pytest.raises(UsageError, match="points outside"):
        archive.unpack(zipped({str(tmp_path / "planted"): "x"}), tmp_path / "inside")
    assert not list(tmp_path.iterdir())


def test_links_and_pipes_in_a_folder_are_listed_but_not_read(tmp_path):
    write_tree(tmp_path, {"secret/key": "private", "class/a.py": ""})
    (tmp_path / "class/file.py").symlink_to(tmp_path / "secret/key")
    (tmp_path / "class/folder").symlink_to(tmp_path / "secret")
    os.mkfifo(tmp_path / "class/pipe.py")
    entries = archive.list_entries(tmp_path / "class")
    assert names(entries) == ["a.py", "file.py", "folder", "pipe.py"]
    for entry in entries[1:]:
        with pytest.raises(UsageError, match="never followed"):
            entry.read(100)


def test_only_empty_folders_are_listed():
    entries = archive.list_zip(zipped({"a/": "", "a/x.py": "", "b/": ""}), "z")
    assert [(str(e.path), e.is_folder) for e in entries] == [("a/x.py", False), ("b", True)]


def test_limits(monkeypatch):
    data = zipped({"a": "x" * 2000, "b": ""})
    with pytest.raises(UsageError, match="a is larger than"):
        archive.list_zip(data, "z")[0].read(1999)
    monkeypatch.setattr(archive, "MAX_UNPACKED", 1999)
    with pytest.raises(UsageError, match="z unpacks to more than"):
        archive.list_zip(data, "z")
    monkeypatch.setattr(archive, "MAX_FILES", 1)
    with pytest.raises(UsageError, match="limit of 1 files"):
        archive.list_zip(data, "z")


def test_methods_that_inflate_without_bound_are_refused():
    [entry] = archive.list_zip(zipped({"a": "x"}, zipfile.ZIP_BZIP2), "z")
    assert "other than deflate" in entry.refusal


@given(st.lists(st.tuples(st.integers(0, 230), st.integers(0, 255)), min_size=1, max_size=4))
def test_a_damaged_zip_gives_its_true_contents_or_a_message(edits):
    data = bytearray(zipped({"a/b.py": "print(1)\n" * 20, "가.c": "int x;"}))
    for position, value in edits:
        data[position % len(data)] = value
    with contextlib.suppress(UsageError):
        for entry in archive.list_zip(bytes(data), "z"):
            assert entry.read(1000) in (b"print(1)\n" * 20, b"int x;")
