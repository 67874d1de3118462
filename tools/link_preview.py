"""The picture that chat apps show for a link: `python -m tools.link_preview [SITE_URL]`.

Some apps take only a whole URL for it. Given the site's own, this writes that into index.html.
"""

import re
import sys
from html import escape
from io import BytesIO
from urllib.parse import urlsplit

import resvg_py
from PIL import Image

from tools.icons import ART

PICTURE = "web/art/preview.png"
INDEX = ART.parents[1] / "index.html"
WIDTH, HEIGHT = 1200, 630
COLOURS = 128

# Apps that crop it to a square keep the middle. It has no words, so it suits every language.
_TABLE = f"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}">
  <defs>{{sprite}}</defs>
  <rect width="{WIDTH}" height="{HEIGHT}" fill="#0f5637"/>
  <g fill="none" stroke="#e9c46a">
    <circle cx="600" cy="-260" r="850" fill="#17704b" stroke-width="5"/>
    <circle cx="600" cy="-260" r="828" stroke-width="2"/>
  </g>
  <use href="#card-KH" x="350" y="90" width="280" height="392" transform="rotate(-11 490 286)"/>
  <rect x="553" y="104" width="286" height="394" rx="22" fill="#0004"
    transform="rotate(9 700 296)"/>
  <use href="#card-AS" x="560" y="100" width="280" height="392" transform="rotate(9 700 296)"/>
  <use href="#chip-25" x="110" y="190" width="150" height="150"/>
  <use href="#chip-100" x="940" y="190" width="150" height="150"/>
</svg>"""


def draw_preview() -> Image.Image:
    sprite = (ART / "cards.svg").read_text(encoding="utf-8")
    png = resvg_py.svg_to_bytes(
        svg_string=_TABLE.format(sprite=sprite), width=WIDTH, skip_system_fonts=True
    )
    return Image.open(BytesIO(png)).convert("RGB").quantize(COLOURS, Image.Quantize.FASTOCTREE)


def with_site_url(page: str, site_url: str) -> str:
    parts = urlsplit(site_url)
    if parts.scheme not in ("http", "https") or not parts.netloc:
        raise SystemExit(f"{site_url} is not a whole URL, such as https://example.org/blackjack/")
    folder = parts.path.removesuffix("index.html").rstrip("/")
    url = escape(f"{parts.scheme}://{parts.netloc}{folder}/{PICTURE}")
    return re.sub(r'(?<=property="og:image" content=")[^"]*', lambda _: url, page)


def main() -> None:
    if site_url := "".join(sys.argv[1:2]):
        INDEX.write_bytes(with_site_url(INDEX.read_bytes().decode(), site_url).encode())
    draw_preview().save(INDEX.parent / PICTURE, optimize=True)


if __name__ == "__main__":
    main()
