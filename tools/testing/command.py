"""`blackjack web` as a user runs it."""

import os
import re
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from blackjack.website.release import ROOT

FROM_THE_CLONE = (sys.executable, "-m", "blackjack")


@contextmanager
def serving(*options: str, program: Sequence[str] = FROM_THE_CLONE) -> Iterator[str]:
    """Gives the URL that it printed."""
    path = str(ROOT / "py") if program is FROM_THE_CLONE else ""
    command, environment = (
        [*program, "web", "--no-open", *options],
        os.environ | {"PYTHONPATH": path},
    )
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as server:
        try:
            assert server.stdout
            yield re.findall(r"http://\S+", server.stdout.readline())[0]
        finally:
            server.terminate()
