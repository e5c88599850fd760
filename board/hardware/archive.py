"""Zip files that hold no date, so that one design always gives the same bytes."""

from collections.abc import Mapping
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo


def write_zip(archive: Path, files: Mapping[str, bytes]) -> None:
    with ZipFile(archive, "w") as packed:
        for name, content in sorted(files.items()):
            entry = ZipInfo(name)
            entry.external_attr = 0o100644 << 16  # An ordinary file that anyone may read.
            packed.writestr(entry, content, ZIP_DEFLATED)
