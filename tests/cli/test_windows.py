"""What differs on Windows, as far as another system can show it."""

import subprocess
import sys
from io import BytesIO, TextIOWrapper

import pytest

from blackjack.cli import main
from blackjack.website.release import ROOT


@pytest.mark.parametrize("encoding", ["cp1252", "ascii"])
@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("edge", "-$3.33"),
        ("odds 10,6 10", "-0.5000"),
        ("chart", "House edge"),
        ("simulate --rounds 5000 --seed 1", "<= -4"),
    ],
)
def test_piped_output_keeps_its_signs(monkeypatch, encoding, line, said):
    pipe = TextIOWrapper(BytesIO(), encoding)
    monkeypatch.setattr(sys, "stdout", pipe)
    assert main(line.split()) == 0
    printed = pipe.buffer.getvalue().decode(encoding)
    assert said in printed
    assert "?" not in printed.replace("\xa0?", "").replace("- ?", "")  # an unknown error is `± ?`


def make(folder, *words):
    command = ["make", "-f", ROOT / "Makefile", *words]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True)


def test_make_finds_windows_programs_in_scripts():
    commands = make(ROOT, "--dry-run", "--always-make", "OS=Windows_NT", "desktop").stdout
    assert ".venv/Scripts/python -m blackjack desktop" in commands
    assert ".venv/bin" not in commands


def test_make_says_when_python_is_too_old(tmp_path):
    (tmp_path / "requirements.txt").touch()
    (tmp_path / "old.py").write_text("import sys; sys.version_info = (3, 9, 6); exec(sys.argv[2])")
    run = make(tmp_path, f"PYTHON={sys.executable} old.py", "desktop")
    assert "Python 3.11 or newer is needed, but this is 3.9." in run.stderr
    assert (run.returncode, (tmp_path / ".venv").exists()) == (2, False)
