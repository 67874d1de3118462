"""Makes the pictures in docs/images from the real page and window: `make screenshots`."""

from io import BytesIO

from PIL import Image
from playwright.sync_api import ViewportSize, sync_playwright

from blackjack.game import local_now
from blackjack.website.release import ROOT
from tools.desktop_screenshot import desktop_screenshot
from tools.testing.browser import DESKTOP, PHONE, Player, launch_options
from tools.testing.games import full_table, stacked_state
from tools.testing.players import game_after, records, timidly
from tools.testing.site import Site

IMAGES = ROOT / "docs" / "images"
_GAP = 24
_FULL_TABLE_SIZES = ((320, 568), (390, 844), (844, 390), (1366, 800))


def _shot(player: Player, size: ViewportSize, last_to_come: str) -> Image.Image:
    player.page.set_viewport_size(size)
    # The page uses the system's font. Inter, where installed, is nearest to a phone's.
    player.page.evaluate("document.body.style.fontFamily = 'Inter, system-ui'")
    player.page.locator(last_to_come).first.wait_for()
    player.until("document.getAnimations().length === 0 && !document.querySelector('progress')")
    return Image.open(BytesIO(player.page.screenshot()))


def _side_by_side(shots: list[Image.Image], name: str) -> None:
    width = sum(shot.width + _GAP for shot in shots) - _GAP
    sheet, left = Image.new("RGBA", (width, shots[0].height)), 0
    for shot in shots:
        sheet.paste(shot, (left, 0))
        left += shot.width + _GAP
    sheet.save(IMAGES / name, quality=88)


def full_table_shots(player: Player) -> None:
    """Seven seats and a split, from the smallest phone to a laptop."""
    player.switch_to(full_table("deal", "split", coach="always"))
    for width, height in _FULL_TABLE_SIZES:
        shot = _shot(player, {"width": width, "height": height}, ".remark")
        shot.save(IMAGES / f"full-table-{width}x{height}.webp", quality=88)


def main() -> None:
    state = stacked_state("AS 9C 7H 7D 3D KH  QS 6D JH KC 9S", bet=25, coach="always")
    game = game_after(state, list(records(timidly, 120, seed=8, time=local_now())))
    with sync_playwright() as playwright, Site() as site:
        browser = playwright.chromium.launch(**launch_options())

        def seated(*, is_phone: bool) -> Player:
            page = browser.new_page(locale="en-US", device_scale_factor=1.5, has_touch=is_phone)
            player = Player(page, site)
            player.store(game)
            player.visit().stored_for_offline()
            player.reload().press("Deal")
            return player

        _side_by_side([_shot(seated(is_phone=False), DESKTOP, ".plot")], "table.webp")
        player = seated(is_phone=True)
        player.press("Stand")
        shots = [_shot(player, PHONE, ".remark")]
        for screen, last_to_come in (("Review", ".plot"), ("Strategy", ".charts")):
            player.go(screen)
            shots.append(_shot(player, PHONE, last_to_come))
        player.page.goto(f"{site.url}#/train?deck=pairs&topic=pairs+9+7")
        player.press("Split")
        _side_by_side([*shots, _shot(player, PHONE, "[data-verdict]")], "phones.webp")
        full_table_shots(player)
    desktop_screenshot(IMAGES / "desktop.png")


if __name__ == "__main__":
    main()
