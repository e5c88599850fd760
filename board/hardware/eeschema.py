"""Gets the netlist, the ERC report and the PDF of a schematic.

KiCad 6 has no command line for these, so this presses the keys of its schematic editor.
Usage: xvfb-run -a python3 eeschema.py SCHEMATIC OUTPUT_FOLDER
"""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

TEMPLATES = Path("/usr/share/kicad/template")
NETLIST, ERC_REPORT, PDF = "schematic.net", "erc.txt", "schematic.pdf"

# A maker's own exports in the project's folder must not be mistaken for fresh ones.
OUTPUTS = ("*.net", "*.pdf", "*.rpt")

# ERC can save an empty report without having run. This dangling label, planted off the page of a
# scratch copy, is a fault that every real report holds.
CANARY = "ERC_CANARY"

HOTKEYS = {
    "eeschema.EditorControl.exportNetlist": "Ctrl+1",
    "common.Control.plot": "Ctrl+2",
    "eeschema.InspectionTool.runERC": "Ctrl+3",
}
SETTINGS = {"plot": {"format": 4, "color": True}}  # Format 4 is PDF.
BESIDE_THE_PAGE = (100, 200)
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


def windows(title: str) -> list[str]:
    return xdotool("search", "--onlyvisible", "--name", title).split()


def click(window: str, x: int, y: int) -> None:
    xdotool("mousemove", "--window", window, str(x), str(y), "click", "1")


class Editor:
    """Each step waits for a window, a file or the editor's rest, so a busy machine is just slow."""

    def __init__(self, pid: int, schematic: Path) -> None:
        self.threads = Path(f"/proc/{pid}/task")
        self.schematic = schematic
        self.title = f"^{schematic.stem} .*Schematic Editor"  # It has this once the file is loaded.

    def is_at_rest(self) -> bool:
        """True when all its threads sleep for a while. It loads and draws in several."""
        for _ in range(8):
            time.sleep(0.03)
            try:
                states = [file.read_bytes() for file in self.threads.glob("*/stat")]
            except OSError:  # A thread has just ended.
                return False
            if not all(b") S " in state for state in states):
                return False
        return True

    def focus(self, title: str) -> str:
        def has_focus() -> bool:
            if not (found := windows(title)):
                return False
            xdotool("windowfocus", found[0])
            return self.is_at_rest() and xdotool("getwindowfocus") == found[0]

        wait_for(f"the window '{title}'", has_focus)
        return windows(title)[0]

    def press(self, title: str, key: str) -> None:
        self.focus(title)
        xdotool("key", key)

    def open_dialog(self, key: str, title: str) -> None:
        def is_open() -> bool:
            if not self.is_at_rest():
                return False
            if windows(title):
                return True
            # After a slow start the drawing area lacks the keyboard until it is clicked.
            click(self.focus(self.title), *BESIDE_THE_PAGE)
            self.press(self.title, key)
            return False

        wait_for(f"the dialog '{title}'", is_open)

    def collect(self, suffix: str, sign: bytes) -> bytes:
        file = self.schematic.with_suffix(suffix)
        wait_for(file.name, lambda: file.exists() and sign in file.read_bytes())
        wait_for("the editor to rest", self.is_at_rest)
        return file.read_bytes()

    def netlist(self) -> bytes:
        self.open_dialog("ctrl+1", "Export Netlist")
        self.press("Export Netlist", "Return")
        self.press("Save Netlist File", "Return")
        return self.collect(".net", b"(nets")

    def pdf(self) -> bytes:
        self.open_dialog("ctrl+2", "Plot Schematic Options")
        self.press("Plot Schematic Options", "Return")
        pdf = self.collect(".pdf", b"%%EOF")
        self.press("Plot Schematic Options", "Escape")
        # With no date, one design always gives the same bytes. Spaces keep the offsets true.
        return re.sub(rb"/CreationDate \(.*\)", lambda date: b" " * len(date[0]), pdf)

    def erc_report(self) -> bytes:
        self.open_dialog("ctrl+3", "Electrical Rules Checker")
        self.press("Electrical Rules Checker", "Return")
        dialog = self.focus("Electrical Rules Checker")
        size = dict(line.split("=") for line in xdotool("getwindowgeometry", "-s", dialog).split())
        x = int(size["WIDTH"]) - SAVE_BUTTON_FROM_CORNER[0]
        y = int(size["HEIGHT"]) - SAVE_BUTTON_FROM_CORNER[1]
        click(dialog, x, y)
        self.press("Save Report", "ctrl+a")
        xdotool("type", f"{self.schematic.stem}.rpt")
        self.press("Save Report", "Return")
        return self.collect(".rpt", CANARY.encode())


def prepare(schematic: Path, home: Path) -> Path:
    """Fills a fresh home folder, so that no first-run dialog appears, and returns the copy."""
    config = home / "kicad" / "6.0"
    config.mkdir(parents=True)
    (config / "kicad_common.json").write_text("{}")
    (config / "eeschema.json").write_text(json.dumps(SETTINGS))
    (config / "user.hotkeys").write_text("".join(f"{a}\t{key}\n" for a, key in HOTKEYS.items()))
    for table in TEMPLATES.glob("*-lib-table"):
        shutil.copy(table, config)
    shutil.copytree(schematic.parent, home / "project", ignore=shutil.ignore_patterns(*OUTPUTS))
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
                editor = Editor(process.pid, copy)
                (folder / NETLIST).write_bytes(editor.netlist())
                (folder / PDF).write_bytes(editor.pdf())
                (folder / ERC_REPORT).write_bytes(editor.erc_report())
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
