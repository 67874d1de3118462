"""Which files the table needs before it can be played, found by following imports.

All the others load later, so a new screen or job adds nothing to a start.
"""

import ast
import posixpath
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from pathlib import PurePosixPath

_ENGINE = "py/blackjack/workers/engine.py"
_CHARTS = "py/blackjack/odds/presets.json"  # which other players follow
_PAGE = "main.js"
_CATALOGUES = "py/blackjack/text/"
_STATIC_IMPORT = re.compile(r'^(?:import|export)\s(?:[^";]*\sfrom\s)?"(\.[^"]+)"', re.MULTILINE)
# The `table` of "table.deal", or of `table.${name}`.
_START_OF_A_KEY = re.compile(rb"""["'`](\w+)\.[\w{$]""")


def engine_files(files: Mapping[str, bytes]) -> set[str]:
    """The engine's modules, and the catalogue parts that they or the first scripts name."""
    modules = _reached(_ENGINE, files, _python_imports)
    scripts = _reached(_PAGE, files, _script_imports)
    parts = {
        part.decode() for path in modules | scripts for part in _START_OF_A_KEY.findall(files[path])
    }
    catalogues = (path for path in files if path.startswith(_CATALOGUES) and path.endswith(".json"))
    return modules | {_CHARTS} | {path for path in catalogues if PurePosixPath(path).stem in parts}


def _reached(
    start: str, files: Mapping[str, bytes], imports: Callable[[str, bytes], Iterable[str]]
) -> set[str]:
    found, waiting = set(), [start]
    while waiting:
        path = waiting.pop()
        if path in files and path not in found:
            found.add(path)
            waiting += imports(path, files[path])
    return found


def _python_imports(path: str, source: bytes) -> Iterator[str]:
    """The module's own packages, and every file that an imported name could be in."""
    yield from (f"{package}/__init__.py" for package in PurePosixPath(path).parents)
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import | ast.ImportFrom):
            package = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
            for alias in node.names:
                name = PurePosixPath("py", *(package + alias.name).split("."))
                for each in (name, name.parent):
                    yield from (f"{each}.py", f"{each}/__init__.py")


def _script_imports(path: str, source: bytes) -> Iterator[str]:
    for target in _STATIC_IMPORT.findall(source.decode()):
        yield posixpath.normpath(posixpath.join(posixpath.dirname(path), target))
