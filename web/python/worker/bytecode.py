"""Compiles, inside Pyodide, what a start would otherwise compile on every visit.

Both functions are generators that yield None between slices of work, and then the result.
"""

import json
import marshal
import sys
from collections.abc import Iterable, Iterator
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

# The cache key already names the source, so Python need not compare the two.
_UNCHECKED_HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
_WITHOUT_DOCSTRINGS = 2


def _compiled(source: bytes, name: str, optimize: int = 0) -> bytes:
    code = compile(source, name, "exec", dont_inherit=True, optimize=optimize)
    return _UNCHECKED_HEADER + marshal.dumps(code)


def bundle(paths: Iterable[str]) -> Iterator[bytes | None]:
    """Our files as one: a line of JSON that gives their sizes, and then their contents."""
    files = {}
    for path in paths:
        content = Path("/", path).read_bytes()
        if path.endswith(".py"):
            files[f"{path}c"] = _compiled(content, path)
            yield None
        else:
            files[path] = content
    sizes = {path: len(content) for path, content in files.items()}
    yield f"{json.dumps(sizes)}\n".encode() + b"".join(files.values())


def standard_library() -> Iterator[bytes | None]:
    """The library's zip, with bytecode added for the modules that we use."""
    import_module("blackjack.workers.engine")
    yield None
    path = next(entry for entry in sys.path if entry.endswith(".zip"))
    specs = [getattr(loaded, "__spec__", None) for loaded in sys.modules.values()]
    used = {spec.origin for spec in specs if spec}
    content = BytesIO(Path(path).read_bytes())
    with ZipFile(content, "a") as library:
        for name in library.namelist():
            if name.endswith(".py") and f"{path}/{name}" in used:
                code = _compiled(library.read(name), f"{path}/{name}", _WITHOUT_DOCSTRINGS)
                library.writestr(f"{name}c", code)
                yield None
    yield content.getvalue()
