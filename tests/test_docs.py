import doctest
import re

import pytest

from blackjack.website.release import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def test_the_readme_s_example_runs_as_shown():
    result = doctest.testfile(str(PAGES[0]), module_relative=False, encoding="utf-8")
    assert (result.failed, result.attempted > 5) == (0, True)


def test_every_file_and_folder_that_the_architecture_names_exists():
    text = (ROOT / "docs/architecture.md").read_text(encoding="utf-8")
    named = set(re.findall(r"`([a-z_./-]+(?:/|\.py|\.js|\.ts|\.json|\.css))`", text))
    paths = [
        *ROOT.iterdir(),
        *(p for top in ("py", "web", "tests") for p in (ROOT / top).rglob("*")),
    ]
    assert "state/commands.py" in named
    assert [name for name in named if not any(path.match(name) for path in paths)] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
