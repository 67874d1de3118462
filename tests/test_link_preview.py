import pytest
from PIL import Image, ImageChops, ImageStat

from tools.link_preview import INDEX, PICTURE, draw_preview, with_site_url

PAGE = INDEX.read_text(encoding="utf-8")


def test_the_picture_matches_its_source_and_the_page_names_it():
    with Image.open(INDEX.parent / PICTURE) as saved:
        difference = ImageChops.difference(saved.convert("RGB"), draw_preview().convert("RGB"))
        assert f'"og:image:width" content="{saved.width}"' in PAGE
    assert max(ImageStat.Stat(difference).mean) < 1, "run `python -m tools.link_preview`"
    assert f'{PICTURE}"' in PAGE


@pytest.mark.parametrize("ending", ["", "/", "/index.html", "/#/play"])
def test_the_site_url_makes_the_pictures_url_whole(ending):
    moved = with_site_url(PAGE, "https://example.com/old")
    page = with_site_url(moved, f"https://example.org/blackjack{ending}")
    assert f'"og:image" content="https://example.org/blackjack/{PICTURE}"' in page


def test_half_a_url_is_refused():
    with pytest.raises(SystemExit, match="not a whole URL"):
        with_site_url(PAGE, "example.org")
