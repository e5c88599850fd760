"""Writes the zip for a board house, and pictures of both sides drawn from the files in that zip.

Usage: python3 gerbers.py BOARD OUTPUT_FOLDER
"""

import re
import subprocess
import sys
import tempfile
from pathlib import Path

import pcbnew

import layout
from archive import write_zip

LAYERS = {
    "F_Cu": pcbnew.F_Cu,
    "F_Mask": pcbnew.F_Mask,
    "F_Silkscreen": pcbnew.F_SilkS,
    "B_Cu": pcbnew.B_Cu,
    "B_Mask": pcbnew.B_Mask,
    "B_Silkscreen": pcbnew.B_SilkS,
    "Edge_Cuts": pcbnew.Edge_Cuts,
}
BOARD_COLOUR = "#14532d"
DATED_COMMENT = re.compile(rb"^(G04|;) .*(CreationDate,| date ).*\n", re.MULTILINE)


def plot_layers(board: pcbnew.BOARD, folder: Path) -> None:
    plotter = pcbnew.PLOT_CONTROLLER(board)
    options = plotter.GetPlotOptions()
    options.SetOutputDirectory(str(folder))
    options.SetPlotFrameRef(False)
    options.SetUseAuxOrigin(True)
    options.SetUseGerberProtelExtensions(True)
    options.SetSubtractMaskFromSilk(False)
    # Drill marks would be etched into the pads, and gerbv can't read X2 attributes.
    options.SetDrillMarksType(pcbnew.PCB_PLOT_PARAMS.NO_DRILL_SHAPE)
    options.SetUseGerberX2format(False)
    options.SetIncludeGerberNetlistInfo(False)
    for name, layer in LAYERS.items():
        plotter.SetLayer(layer)
        plotter.OpenPlotfile(name, pcbnew.PLOT_FORMAT_GERBER, name)
        plotter.PlotLayer()
    plotter.ClosePlot()


def plot_holes(board: pcbnew.BOARD, folder: Path) -> None:
    writer = pcbnew.EXCELLON_WRITER(board)
    origin = board.GetDesignSettings().GetAuxOrigin()
    writer.SetOptions(aMirror=False, aMinimalHeader=False, aOffset=origin, aMerge_PTH_NPTH=True)
    writer.SetFormat(True)  # Metric.
    writer.CreateDrillandMapFilesSet(str(folder), True, False)


def pack(folder: Path, archive: Path) -> None:
    files = {file.name: DATED_COMMENT.sub(b"", file.read_bytes()) for file in folder.iterdir()}
    write_zip(archive, files)


def draw_side(folder: Path, side: str, picture: Path) -> None:
    top_down = {
        "*.drl": "#101010ff",
        "*-Edge_Cuts.*": "#ffffffff",
        f"*-{side}_Silkscreen.*": "#ffffffff",
        f"*-{side}_Mask.*": "#dcc078ff",
        f"*-{side}_Cu.*": "#26804aff",
    }
    command = ["gerbv", "--export=png", "--dpi=400", "--antialias", "--border=2"]
    command += [f"--output={picture}", f"--background={BOARD_COLOUR}"]
    command += ["--mirror=Y"] if side == "B" else []
    command += [f"--foreground={colour}" for colour in top_down.values()]
    subprocess.run(command + [str(next(folder.glob(name))) for name in top_down], check=True)


def main(board_file: Path, output: Path) -> None:
    board = layout.load(board_file)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        plot_layers(board, folder)
        plot_holes(board, folder)
        pack(folder, output / "gerbers.zip")
        draw_side(folder, "F", output / "front.png")
        draw_side(folder, "B", output / "back.png")


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
