"""Pictures, each drawn at the size in pixels that it is shown at, when it is first needed."""

from functools import cache, lru_cache
from html import escape
from io import BytesIO

import resvg_py
from PIL import Image, ImageEnhance, ImageFilter

from blackjack.desktop.widgets.palette import GOLD, PAGE, TEXT
from blackjack.website.release import ROOT

ART = ROOT / "web" / "art"
CARD_SHAPE = 1.4  # height over width


@lru_cache(maxsize=128)
def card(code: str | None, width: int) -> Image.Image:
    face = _symbol(f"card-{code or 'back'}", width, round(width * CARD_SHAPE))
    return _with_shadow(face, width / 40)


@lru_cache(maxsize=64)
def chip(dollars: int, size: int, brightness: float = 1) -> Image.Image:
    return ImageEnhance.Brightness(_symbol(f"chip-{dollars}", size, size)).enhance(brightness)


@lru_cache(maxsize=32)
def stack(chips: tuple[int, ...], size: int) -> Image.Image:
    """Each colour lies a step to the right of the last, so that all of them show."""
    colours = list(dict.fromkeys(chips))
    width = size if len(colours) == 1 else round(0.7 * size)
    step = (size - width) / max(1, len(colours) - 1)
    rise = max(1, round(width * min(0.12, 0.5 / len(chips))))
    pile = Image.new("RGBA", (size, size + rise * (len(chips) - 1)))
    for height, dollars in enumerate(chips):
        left = round(step * colours.index(dollars))
        top = pile.height - (size + width) // 2 - rise * height
        pile.alpha_composite(chip(dollars, width, 0.55), (left, min(top + 1, pile.height - width)))
        pile.alpha_composite(chip(dollars, width), (left, top))
    return _with_shadow(pile, size / 24)


@lru_cache(maxsize=128)
def plate(
    width: int, height: int, radius: float, fill: str, edge: str = "none", weight: float = 1
) -> Image.Image:
    """A rounded rectangle: a button, a pill or a ring."""
    return _draw(
        width,
        height,
        f'<rect x="{weight / 2}" y="{weight / 2}" width="{width - weight}"'
        f' height="{height - weight}" rx="{radius}" fill="{fill}" stroke="{edge}"'
        f' stroke-width="{weight}"/>',
    )


@lru_cache(maxsize=1)
def felt(width: int, height: int, rail: int) -> Image.Image:
    def outline(inset: float) -> str:
        left, top, right, bottom = inset, inset, width - inset, height - inset
        near, far = 11 * rail - inset, 2.6 * rail - inset
        return (
            f'd="M{left} {top + far}a{far} {far} 0 0 1 {far} {-far}H{right - far}'
            f"a{far} {far} 0 0 1 {far} {far}V{bottom - near}a{near} {near} 0 0 1 {-near} {near}"
            f'H{left + near}a{near} {near} 0 0 1 {-near} {-near}z"'
        )

    shade = "".join(
        f'<path {outline(rail * (1 + depth / 2))} stroke-width="{rail * depth}"/>'
        for depth in (0.3, 0.6, 0.9, 1.2, 1.5, 1.8)
    )
    # It is opaque because Tk is slow to redraw a large picture that is not.
    return _draw(
        width,
        height,
        '<radialGradient id="cloth" cy=".45" r=".75"><stop stop-color="#1c8056"/>'
        '<stop offset=".6" stop-color="#135d3e"/><stop offset="1" stop-color="#083523"/>'
        f'</radialGradient><rect width="{width}" height="{height}" fill="{PAGE}"/>'
        f'<path {outline(1)} fill="#33200f" stroke="#5a3c1e" stroke-width="{rail / 8}"/>'
        f'<path {outline(rail)} fill="url(#cloth)"/>'
        f'<g fill="none" stroke="#000" stroke-opacity=".045">{shade}</g>'
        f'<path {outline(rail)} fill="none" stroke="{GOLD}" stroke-opacity=".5"'
        f' stroke-width="{rail / 9}"/>',
    ).convert("RGB")


@lru_cache(maxsize=4)
def lettering(lines: tuple[str, ...], width: int, family: str) -> Image.Image:
    """The print on the felt, in arcs."""
    # An arc holds about 64 letters of the usual size, and would cut off a longer line.
    sizes = (19 * min(1, 64 / max(1, len(line))) for line in lines[1:])
    styles = (
        f'font-size="27" letter-spacing="3" fill="{GOLD}"',
        *(f'font-size="{size}" fill="{TEXT}" fill-opacity=".9"' for size in sizes),
    )
    arcs = "".join(
        f'<path id="arc{row}" d="M0 {top}q300 84 600 0" fill="none"/>'
        f'<text {style}><textPath href="#arc{row}" startOffset="50%">'
        f"{escape(line if row else line.upper())}</textPath></text>"
        for row, (line, style, top) in enumerate(zip(lines, styles, (0, 36, 69), strict=False))
    )
    return _draw(
        width,
        round(width / 5),
        f'<g transform="scale({width / 600})" font-family="{escape(family)}" text-anchor="middle">'
        f'<path d="M14 16q286 78 572 0M2 48q298 84 596 0" fill="none" stroke="{GOLD}"'
        f' stroke-opacity=".4"/>{arcs}</g>',
        has_text=True,
    )


@lru_cache(maxsize=8)
def shoe(width: int, dealt: float, cut: float) -> Image.Image:
    to_cut = 84 - 76 * (cut - dealt)
    cut_card = f'<rect x="4" y="{to_cut - 1.5}" width="52" height="3" rx="1" fill="#f0452f"/>'
    box = _holder(
        width,
        '<rect x=".5" y=".5" width="59" height="129" rx="8" fill="#24160b" stroke="#6b4823"/>'
        '<rect x="7" y="7" width="46" height="116" rx="2" fill="#0d0805"/>'
        f"{_pile(84, 76 * (1 - dealt))}{cut_card if cut > dealt else ''}",
    )
    return _with_next_card(box)


@lru_cache(maxsize=2)
def shuffler(width: int) -> Image.Image:
    return _with_next_card(
        _holder(
            width,
            '<rect x=".5" y=".5" width="59" height="129" rx="12" fill="#1b1f24" stroke="#59626d"/>'
            '<rect x="9" y="10" width="42" height="4" rx="2"/>'
            '<circle cx="30" cy="48" r="21" fill="#0b0d10" stroke="#59626d"/>'
            '<circle cx="30" cy="48" r="12" fill="none" stroke="#f3efe2" stroke-width="12"'
            ' stroke-dasharray="1.2 3"/>',
        )
    )


def _with_next_card(box: Image.Image) -> Image.Image:
    width = box.width
    inner = round(width * 44 / 60)
    back = _symbol("card-back", inner, round(inner * CARD_SHAPE)).crop((0, 0, inner, inner * 0.9))
    box.alpha_composite(back, ((width - inner) // 2, round(width * 84 / 60)))
    return _with_shadow(box, width / 20)


@lru_cache(maxsize=8)
def tray(width: int, discarded: float) -> Image.Image:
    top = f'<rect x="8" y="{101 - 92 * discarded}" width="44" height="3" rx="1" fill="#22305f"/>'
    return _holder(
        width,
        '<path d="M2 2v102q0 6 6 6h44q6 0 6-6V2" fill="#fff" fill-opacity=".06" stroke="#fff"'
        ' stroke-opacity=".25" stroke-width="2"/>'
        f"{_pile(104, 92 * discarded)}{top if discarded else ''}",
    )


def _pile(bottom: float, height: float) -> str:
    """Cards seen by their edges."""
    edges = "".join(f"M8 {bottom - depth}h44" for depth in range(2, int(height), 2))
    return (
        f'<rect x="8" y="{bottom - height}" width="44" height="{height}" fill="#f3efe2"/>'
        f'<path d="{edges}" stroke="#a9a391" stroke-width=".6"/>'
    )


def _holder(width: int, shapes: str) -> Image.Image:
    return _draw(width, round(width * 130 / 60), f'<g transform="scale({width / 60})">{shapes}</g>')


@cache
def _sprite() -> str:
    """The page's symbols, without the element around them."""
    text = (ART / "cards.svg").read_text(encoding="utf-8")
    return text[text.index(">") + 1 : text.rindex("</svg>")]


@lru_cache(maxsize=16)
def _symbol(name: str, width: int, height: int) -> Image.Image:
    use = f'<use href="#{name}" width="{width}" height="{height}"/>'
    return _draw(width, height, _sprite() + use)


def _draw(width: int, height: int, shapes: str, *, has_text: bool = False) -> Image.Image:
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">{shapes}</svg>'
    )
    png = resvg_py.svg_to_bytes(svg_string=svg, skip_system_fonts=not has_text)
    return Image.open(BytesIO(png)).convert("RGBA")


def _with_shadow(image: Image.Image, blur: float) -> Image.Image:
    """Grows the picture equally on every side, so that its centre stays."""
    margin = round(3 * blur)
    shape = Image.new("L", (image.width + 2 * margin, image.height + 2 * margin))
    shape.paste(130, (margin, margin + round(blur / 2)), image.getchannel("A"))
    shaded = Image.new("RGBA", shape.size)
    shaded.putalpha(shape.filter(ImageFilter.GaussianBlur(blur)))
    shaded.alpha_composite(image, (margin, margin))
    return shaded
