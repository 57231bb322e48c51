"""Zips as different tools write them."""

import io
import stat
import zipfile

UTF8_MARK = 0x800


class RawName(zipfile.ZipInfo):
    """A member whose name is given bytes with no UTF-8 mark, as Windows and a Mac write it."""

    def __init__(self, raw):
        super().__init__("placeholder")
        self.raw = raw

    def _encodeFilenameFlags(self):
        return self.raw, self.flag_bits & ~UTF8_MARK


def link(name):
    member = zipfile.ZipInfo(name)
    member.external_attr = (stat.S_IFLNK | 0o777) << 16
    return member


def zipped(files, method=zipfile.ZIP_DEFLATED):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in files.items():
            archive.writestr(RawName(name) if isinstance(name, bytes) else name, content, method)
    return buffer.getvalue()


def write_tree(folder, files):
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder
