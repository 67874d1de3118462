"""Which files the engine's worker needs, found by following its imports.

All the others load later, so a new screen or job adds nothing to a start.
"""

import ast
import re
from collections.abc import Iterator, Mapping
from pathlib import PurePosixPath

_ENGINE = "py/blackjack/workers/engine.py"
_SETUP = "web/python/worker/sitecustomize.py"
_CHARTS = "py/blackjack/odds/presets.json"  # which other players follow
_CATALOGUES = "py/blackjack/text/*/*.json"
# The `table` of "table.deal", or of f"table.{name}".
_START_OF_A_KEY = re.compile(rb"""["'](\w+)\.[\w{]""")


def engine_files(files: Mapping[str, bytes]) -> set[str]:
    """The engine's modules, and the catalogues whose keys they name."""
    modules, waiting = set(), [_ENGINE]
    while waiting:
        path = waiting.pop()
        if path in files and path not in modules:
            modules.add(path)
            waiting += (f"{package}/__init__.py" for package in PurePosixPath(path).parents)
            waiting += _imported_files(files[path])
    named = {name.decode() for path in modules for name in _START_OF_A_KEY.findall(files[path])}
    paths = map(PurePosixPath, files)
    words = {str(path) for path in paths if path.stem in named and path.match(_CATALOGUES)}
    return modules | words | {_CHARTS, _SETUP}


def _imported_files(source: bytes) -> Iterator[str]:
    """Every file that an imported name could be in."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import | ast.ImportFrom):
            package = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
            for alias in node.names:
                name = PurePosixPath("py", *(package + alias.name).split("."))
                for each in (name, name.parent):
                    yield from (f"{each}.py", f"{each}/__init__.py")
