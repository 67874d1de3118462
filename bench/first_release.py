"""The first release's files, as a baseline to run beside today's."""

import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from blackjack.website.release import ROOT

FIRST_RELEASE = "1c77f33"


@contextmanager
def first_release() -> Iterator[Path]:
    with TemporaryDirectory() as folder:
        files = subprocess.check_output(["git", "archive", FIRST_RELEASE], cwd=ROOT)
        subprocess.run(["tar", "-x"], input=files, cwd=folder, check=True)
        yield Path(folder)
