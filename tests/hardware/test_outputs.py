"""What people order from is right: the zip, the schematic, and the shield's pictures."""

import re
import shutil
from pathlib import Path
from zipfile import ZipFile

import pcbnew
import pytest

import check
import eeschema
import gerbers
import layout
from pins import PINS_H


def zipped(output: Path, suffix: str) -> str:
    with ZipFile(output / "gerbers.zip") as archive:
        (name,) = (name for name in archive.namelist() if name.endswith(suffix))
        return archive.read(name).decode()


@pytest.mark.parametrize("suffix", [".gtl", ".gbl", ".gts", ".gbs", ".gto", ".gbo", ".gm1"])
def test_the_zip_holds_each_layer_whole(output: Path, suffix: str) -> None:
    layer = zipped(output, suffix)
    assert re.search(r"D0[13]\*", layer), "nothing is drawn"
    assert layer.endswith("M02*\n")


@pytest.mark.parametrize("suffix", [".gtl", ".gbl"])
def test_each_hole_is_drilled_through_a_pad(output: Path, suffix: str) -> None:
    def places(pattern: str, text: str, per_micrometre: float) -> set[tuple[int, ...]]:
        found = re.findall(pattern, text, re.MULTILINE)
        return {tuple(round(float(n) / per_micrometre) for n in place) for place in found}

    holes = places(r"^X([\d.]+)Y([\d.]+)$", zipped(output, ".drl"), 0.001)
    assert holes == places(r"^X(\d+)Y(\d+)D03", zipped(output, suffix), 1000)
    assert len(holes) >= len(layout.load(check.BOARD).GetPads())


def test_the_downloads_hold_no_date_and_no_path(output: Path) -> None:
    with ZipFile(output / "gerbers.zip") as archive:
        assert {entry.date_time for entry in archive.infolist()} == {(1980, 1, 1, 0, 0, 0)}
        files = [archive.read(name) for name in archive.namelist()]
    for content in [*files, (output / eeschema.PDF).read_bytes()]:
        assert not re.search(rb"CreationDate|\d\d:\d\d:\d\d|/\w+/referee", content)


def test_the_same_design_in_another_folder_gives_the_same_zip(output: Path) -> None:
    elsewhere = output / "else where"
    shutil.copytree(check.BOARD.parent, elsewhere)
    gerbers.main(elsewhere / check.BOARD.name, elsewhere)
    assert (elsewhere / "gerbers.zip").read_bytes() == (output / "gerbers.zip").read_bytes()


def test_the_schematic_finds_its_own_objects(output: Path) -> None:
    """Taking the date out must not move them."""
    pdf = (output / eeschema.PDF).read_bytes()
    offsets = re.findall(rb"^(\d{10}) 00000 n", pdf, re.MULTILINE)
    assert offsets
    for number, offset in enumerate(offsets, 1):
        assert pdf.startswith(b"%d 0 obj" % number, int(offset))


@pytest.mark.parametrize("side", ["front", "back"])
def test_the_picture_in_the_docs_is_current(output: Path, side: str) -> None:
    committed = PINS_H.parent.parent / "docs" / "images" / f"shield-{side}.png"
    is_current = committed.read_bytes() == (output / f"{side}.png").read_bytes()
    assert is_current, "run `make shield-pictures`"


@pytest.mark.parametrize(
    "words", ["X is red", "Quiz: tap 1, 2 or 3", "hold 1, then hold 5", "Learn: hold 4 and 6"]
)
def test_the_front_says_how_to_play(words: str) -> None:
    board = layout.load(check.BOARD)
    texts = [item for item in board.GetDrawings() if isinstance(item, pcbnew.PCB_TEXT)]
    assert any(words in text.GetText() for text in texts if text.GetLayer() == pcbnew.F_SilkS)
