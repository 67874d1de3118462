"""Python runs this before Pyodide's own modules. It spares a start two kinds of wasted work."""

import gc
import zipimport

# A start makes little garbage. runtime.js turns the collector on again.
gc.disable()

_load_from_zip = zipimport._get_module_code  # type: ignore[attr-defined]
_loaded: dict[str, object] = {}


def _load_once(importer: zipimport.zipimporter, name: str) -> object:
    """zipimport compiles a module to learn its file's name, and then again to run it."""
    if name in _loaded:
        return _loaded.pop(name)
    _loaded[name] = _load_from_zip(importer, name)
    return _loaded[name]


zipimport._get_module_code = _load_once  # type: ignore[attr-defined]
