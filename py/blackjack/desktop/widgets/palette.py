"""The page's colours, from style.css."""

PAGE = "#0b1411"
PANEL = "#131f1a"
RAISED = "#1e2c26"
LINE = "#33453d"
TEXT = "#f4f1e8"
QUIET = "#a9b8af"
FAINT = "#5d6b64"
GOLD = "#e9c46a"
BRIGHT_GOLD = "#f5d88c"
INK = "#1b1608"
WON = "#74dba3"
LOST = "#ff9188"
SHADE = "#06231a"

TONES = {"won": WON, "lost": LOST, "even": TEXT}
TONES_ON_FELT = {"won": GOLD, "lost": "#ffc4be", "even": TEXT}
