"""Which files a start needs, found by following imports.

All the others load later, so a new screen or job adds nothing to a start.
"""

import ast
import posixpath
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from pathlib import PurePosixPath

_ENGINE = "py/blackjack/workers/engine.py"
_SETUP = "web/python/worker/sitecustomize.py"
_CHARTS = "py/blackjack/odds/presets.json"  # which other players follow
_CATALOGUES = "py/blackjack/text/*/*.json"
# The engine speaks from these only about drills and files.
_LATER_CATALOGUES = {"exam", "games", "results", "train"}
# The `table` of "table.deal", or of f"table.{name}".
_START_OF_A_KEY = re.compile(rb"""["'](\w+)\.[\w{]""")
_SCRIPT_IMPORT = re.compile(r'^import [^;]*?"(\.[^"]+)";', re.MULTILINE)

Files = Mapping[str, bytes]


def table_scripts(files: Files) -> set[str]:
    """The page's modules that draw the first frame."""

    def imported(path: str) -> Iterator[str]:
        for name in _SCRIPT_IMPORT.findall(files[path].decode()):
            yield posixpath.normpath(posixpath.join(posixpath.dirname(path), name))

    return _reached(files, "main.js", imported)


def engine_files(files: Files) -> set[str]:
    """All that the engine may import, and the catalogues whose keys it names."""
    modules = _engine_modules(files, ast.walk)
    named = {name.decode() for path in modules for name in _START_OF_A_KEY.findall(files[path])}
    words = {path for path in files if _catalogue_of(path) in named}
    return modules | words | {_CHARTS, _SETUP}


def engine_files_for_later(files: Files) -> set[str]:
    """Those that a first deal does without, such as what is imported inside a function."""
    modules = _engine_modules(files, ast.walk) - _engine_modules(files, ast.iter_child_nodes)
    return modules | {path for path in files if _catalogue_of(path) in _LATER_CATALOGUES}


def _catalogue_of(path: str) -> str | None:
    file = PurePosixPath(path)
    return file.stem if file.match(_CATALOGUES) else None


def _engine_modules(files: Files, walk: Callable[[ast.AST], Iterable[ast.AST]]) -> set[str]:
    def imported(path: str) -> Iterator[str]:
        yield from (f"{package}/__init__.py" for package in PurePosixPath(path).parents)
        for node in walk(ast.parse(files[path])):
            if isinstance(node, ast.Import | ast.ImportFrom):
                yield from _possible_files(node)

    return _reached(files, _ENGINE, imported)


def _possible_files(node: ast.Import | ast.ImportFrom) -> Iterator[str]:
    package = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
    for alias in node.names:
        name = PurePosixPath("py", *(package + alias.name).split("."))
        for each in (name, name.parent):
            yield from (f"{each}.py", f"{each}/__init__.py")


def _reached(files: Files, first: str, imported: Callable[[str], Iterable[str]]) -> set[str]:
    found, waiting = set(), [first]
    while waiting:
        path = waiting.pop()
        if path in files and path not in found:
            found.add(path)
            waiting += imported(path)
    return found
