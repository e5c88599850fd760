"""What the shield's tests share."""

import os
import shutil
from pathlib import Path

import pytest


@pytest.fixture
def output(tmp_path: Path) -> Path:
    """A copy of what `make shield` wrote, free to be broken."""
    for file in Path(os.environ["SHIELD_OUTPUT"]).glob("*.*"):
        shutil.copy(file, tmp_path)
    return tmp_path
