"""Gets the netlist, the ERC report and the PDF of a schematic.

KiCad 6 has no command line for these, so this presses the keys of its schematic editor.
Usage: xvfb-run -a python3 eeschema.py SCHEMATIC OUTPUT_FOLDER
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

TEMPLATES = Path("/usr/share/kicad/template")
NETLIST, ERC_REPORT, PDF = "schematic.net", "erc.txt", "schematic.pdf"

# ERC can save an empty report without having run. This dangling label, planted off the page of a
# scratch copy, is a fault that every real report holds.
CANARY = "ERC_CANARY"

HOTKEYS = {
    "eeschema.EditorControl.exportNetlist": "Ctrl+1",
    "common.Control.plot": "Ctrl+2",
    "eeschema.InspectionTool.runERC": "Ctrl+3",
}
SETTINGS = {"plot": {"format": 4, "color": True}}  # Format 4 is PDF.
SAVE_BUTTON_FROM_CORNER = (55, 75)  # In the ERC dialog, where it has no key.
PATIENCE_SECONDS = 60
ATTEMPTS = 3


def xdotool(*arguments: str) -> str:
    return subprocess.run(["xdotool", *arguments], capture_output=True, text=True).stdout.strip()


def wait_for(what: str, ready: Callable[[], object]) -> None:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not ready():
        if time.monotonic() > deadline:
            raise TimeoutError(f"gave up waiting for {what}")
        time.sleep(0.1)


class Editor:
    """Each step waits for a window, a file or the editor's rest, so a busy machine is just slow."""

    def __init__(self, pid: int) -> None:
        self.stat = Path(f"/proc/{pid}/stat")

    def is_at_rest(self) -> bool:
        for _ in range(10):
            time.sleep(0.03)
            if self.stat.read_text("utf-8").rpartition(")")[2].split()[0] != "S":
                return False
        return True

    def focus(self, title: str) -> str:
        search = ("search", "--onlyvisible", "--name", title)
        wait_for(f"the window '{title}'", lambda: xdotool(*search))
        window = xdotool(*search).split()[0]
        xdotool("windowfocus", window)
        wait_for("the editor to rest", self.is_at_rest)
        return window

    def press(self, title: str, key: str) -> None:
        self.focus(title)
        xdotool("key", key)

    def collect(self, file: Path, ending: bytes) -> bytes:
        wait_for(file.name, lambda: file.exists() and ending in file.read_bytes())
        wait_for("the editor to rest", self.is_at_rest)
        return file.read_bytes()

    def netlist(self, schematic: Path) -> bytes:
        self.press("Schematic Editor", "ctrl+1")
        self.press("Export Netlist", "Return")
        self.press("Save Netlist File", "Return")
        return self.collect(schematic.with_suffix(".net"), b"(nets")

    def pdf(self, schematic: Path) -> bytes:
        self.press("Schematic Editor", "ctrl+2")
        self.press("Plot Schematic Options", "Return")
        pdf = self.collect(schematic.with_suffix(".pdf"), b"%%EOF")
        self.press("Plot Schematic Options", "Escape")
        return pdf

    def erc_report(self, schematic: Path) -> bytes:
        self.press("Schematic Editor", "ctrl+3")
        self.press("Electrical Rules Checker", "Return")
        dialog = self.focus("Electrical Rules Checker")
        size = dict(line.split("=") for line in xdotool("getwindowgeometry", "-s", dialog).split())
        x = int(size["WIDTH"]) - SAVE_BUTTON_FROM_CORNER[0]
        y = int(size["HEIGHT"]) - SAVE_BUTTON_FROM_CORNER[1]
        xdotool("mousemove", "--window", dialog, str(x), str(y), "click", "1")
        self.press("Save Report", "ctrl+a")
        report = schematic.with_suffix(".rpt")
        xdotool("type", report.name)
        self.press("Save Report", "Return")
        return self.collect(report, CANARY.encode())


def prepare(schematic: Path, home: Path) -> Path:
    """Fills a fresh home folder, so that no first-run dialog appears, and returns the copy."""
    config = home / "kicad" / "6.0"
    config.mkdir(parents=True)
    (config / "kicad_common.json").write_text("{}")
    (config / "eeschema.json").write_text(json.dumps(SETTINGS))
    (config / "user.hotkeys").write_text("".join(f"{a}\t{key}\n" for a, key in HOTKEYS.items()))
    for table in TEMPLATES.glob("*-lib-table"):
        shutil.copy(table, config)
    shutil.copytree(schematic.parent, home / "project")
    copy = home / "project" / schematic.name
    body = copy.read_text("utf-8").rstrip().removesuffix(")")
    copy.write_text(f'{body}(label "{CANARY}" (at 1270 1270 0)))\n', "utf-8")
    return copy


def export(schematic: Path, folder: Path) -> None:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        copy = prepare(schematic, Path(home))
        # The windows are found by their English titles, and on the X display even under Wayland.
        environment = {name: os.environ[name] for name in ("PATH", "DISPLAY", "XAUTHORITY")}
        environment |= {"HOME": home, "XDG_CONFIG_HOME": home, "LC_ALL": "C.UTF-8"}
        environment |= {"GDK_BACKEND": "x11", "GSETTINGS_BACKEND": "memory", "NO_AT_BRIDGE": "1"}
        with subprocess.Popen(
            ["eeschema", copy], cwd=copy.parent, env=environment, stderr=subprocess.DEVNULL
        ) as process:
            try:
                editor = Editor(process.pid)
                editor.focus(f"^{copy.stem} .*Schematic Editor")
                (folder / NETLIST).write_bytes(editor.netlist(copy))
                (folder / PDF).write_bytes(editor.pdf(copy))
                (folder / ERC_REPORT).write_bytes(editor.erc_report(copy))
            finally:
                process.kill()


def main(schematic: Path, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for _ in range(ATTEMPTS):
        try:
            return export(schematic, folder)
        except TimeoutError as error:
            print(f"eeschema: {error}", file=sys.stderr)
    sys.exit(f"Check that {schematic} opens in KiCad 6 without a question, and is annotated.")


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
