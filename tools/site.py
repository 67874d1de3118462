"""Writes the site's generated files. Run `make site` after changing the page or the engine."""

from blackjack.website.release import ROOT, generated_files
from tools import declarations


def all_generated() -> dict[str, bytes]:
    return generated_files() | {declarations.PATH: declarations.declarations()}


if __name__ == "__main__":
    for name, content in all_generated().items():
        (ROOT / name).parent.mkdir(exist_ok=True)
        (ROOT / name).write_bytes(content)
