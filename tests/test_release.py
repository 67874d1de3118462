import ast
import json
import re
import subprocess
import sys

from blackjack.text import entries
from blackjack.website import runtime
from blackjack.website.release import ROOT, generated_files, site_files
from tools.testing.site import runtime_files


def test_the_generated_files_are_fresh():
    for name, content in generated_files().items():
        assert (ROOT / name).read_bytes() == content, f"{name} is stale: run `make site`"


def test_a_static_host_would_serve_every_file_from_the_root():
    assert (ROOT / ".nojekyll").exists()
    assert all((ROOT / name).is_file() for name in site_files())


def test_the_pin_matches_the_npm_package():
    package = json.loads((ROOT / "package.json").read_text())
    assert package["dependencies"]["pyodide"] == runtime.VERSION
    assert sum(map(len, runtime_files().values())) == runtime.BYTES


def test_what_the_page_loads_imports_only_the_standard_library():
    imported = set()
    for name, content in site_files().items():
        for node in ast.walk(ast.parse(content)) if name.endswith(".py") else ():
            if isinstance(node, ast.Import):
                imported |= {alias.name.split(".")[0] for alias in node.names}
            elif isinstance(node, ast.ImportFrom):
                imported.add(node.module.split(".")[0])
    assert imported - sys.stdlib_module_names == {"blackjack"}


def test_the_table_starts_without_the_analysis():
    script = "import sys, blackjack.workers.engine; print(*sys.modules)"
    run = subprocess.run([sys.executable, "-c", script], cwd=ROOT / "py", capture_output=True)
    assert b"blackjack.game" in run.stdout
    assert not re.findall(rb"blackjack\.(odds|coach\.a|sim|view\.jobs)", run.stdout)


def test_every_label_that_the_page_names_is_in_the_catalogue():
    scripts = b"".join(content for name, content in site_files().items() if name.endswith(".js"))
    keys = re.findall(r'say\(\s*"(\w+)\.(\w+)"', scripts.decode())
    assert len(keys) > 40
    assert [key for key in keys if not isinstance(entries("en", key[0]).get(key[1]), str)] == []
