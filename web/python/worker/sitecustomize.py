"""Python runs this before Pyodide's own modules. It spares a start some wasted work."""

import gc
import sys
import zipimport

# A start makes little garbage. runtime.js turns the collector on again.
gc.disable()

# Most imports are the library's, and each would look through our folders first.
sys.path.sort(key=lambda entry: not entry.endswith(".zip"))

# The library takes these if it finds them, and nothing here uses them.
sys.modules.update(dict.fromkeys(("ssl", "bz2", "lzma", "compression.zstd")))  # type: ignore[arg-type]

_load_from_zip = zipimport._get_module_code  # type: ignore[attr-defined]
_loaded: dict[str, object] = {}


def _load_once(importer: zipimport.zipimporter, name: str) -> object:
    """zipimport compiles a module to learn its file's name, and then again to run it."""
    if name in _loaded:
        return _loaded.pop(name)
    _loaded[name] = _load_from_zip(importer, name)
    return _loaded[name]


zipimport._get_module_code = _load_once  # type: ignore[attr-defined]
