"""Every sentence in the catalogues is one that the code can say."""

import ast
import re

from blackjack.text import entries
from blackjack.website.release import ROOT

PACKAGE = ROOT / "py/blackjack"
HOLE = "\0"
# The code names these catalogues' keys without the catalogue.
IMPLIED = re.compile(r"^(course|refusal|language)\.")


def texts_of_python(source):
    """Its strings, with a hole for each `{part}`, and its fields, keywords and members."""
    for node in ast.walk(ast.parse(source)):
        match node:
            case (
                ast.Constant(str(text))
                | ast.AnnAssign(target=ast.Name(text))
                | ast.keyword(str(text))
            ):
                yield text
            case ast.Assign([ast.Name(member)], ast.Call(ast.Name("auto"))):
                yield member.lower()
            case ast.JoinedStr(parts):
                yield "".join(
                    each.value if isinstance(each, ast.Constant) else HOLE for each in parts
                )


def texts_of_page(source):
    yield from re.findall(r'"([\w.:-]+)"', source)
    yield from re.findall(r"[{,] (\w+): \d", source)
    yield from re.findall(r"`([\w.\0]+)`", re.sub(r"\$\{[^{}`]*\}", HOLE, source))


def unused(keys, texts):
    """A key is written whole, or as a pattern that other texts fill."""
    patterns = [
        re.compile("(.+)".join(map(re.escape, text.split(HOLE))))
        for text in texts
        if HOLE in text and re.fullmatch(r"[\w.\0]*[A-Za-z][\w.\0]*", text)
    ]

    def is_written(text):
        if text in texts or text.isdigit():
            return True
        matches = filter(None, (pattern.fullmatch(text) for pattern in patterns))
        return any(all(map(is_written, match.groups())) for match in matches)

    return [key for key in keys if not is_written(key) and not is_written(IMPLIED.sub("", key))]


def test_every_key_is_used():
    python = [path.read_text(encoding="utf-8") for path in PACKAGE.rglob("*.py")]
    page = [
        path.read_text(encoding="utf-8") for path in (ROOT / "main.js", *ROOT.glob("web/*/**/*.js"))
    ]
    texts = {text for source in python for text in texts_of_python(source)}
    texts |= {text for source in page for text in texts_of_page(source)}
    parts = [path.stem for path in (PACKAGE / "text/en").glob("*.json")]
    keys = [f"{part}.{name}" for part in parts for name in entries("en", part)]
    assert unused([*keys, "train.deck_of_nothing"], texts) == ["train.deck_of_nothing"]
