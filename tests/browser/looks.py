"""What every screen is held to."""

from pathlib import Path

from blackjack.website.release import ROOT
from tools.testing.browser import DESKTOP, PHONE

SIZES = [
    (320, 568),
    (390, 844),
    (568, 320),
    (844, 390),
    (640, 400),
    (820, 1180),
    (1280, 800),
    (1920, 1080),
]
AXE = (ROOT / "node_modules/axe-core/axe.min.js").read_text()

FAULTS = Path(__file__).with_name("layout_faults.js").read_text()


def settle(page):
    page.evaluate("Promise.allSettled(document.getAnimations().map((each) => each.finished))")


def layout_faults(page, sizes=SIZES):
    faults = []
    for width, height in sizes:
        page.set_viewport_size({"width": width, "height": height})
        settle(page)
        faults += [f"{width}x{height} {fault}" for fault in page.evaluate(FAULTS)]
    return faults


def axe_violations(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE)
    found = []
    for size in (DESKTOP, PHONE):
        page.set_viewport_size(size)
        settle(page)
        violations = page.evaluate("axe.run({ preload: false }).then((run) => run.violations)")
        found += [(v["id"], node["html"][:150]) for v in violations for node in v["nodes"]]
    return found


def faults(page):
    return layout_faults(page) + axe_violations(page)
