"""How players say each rule, in English and Spanish. `typed_rules` reads by these tables.

A phrase is a regular expression over lower-case text without accents. A space in it stands for
any gap or none, so `h 17` matches `H17` and `h-17`. The rule words themselves need no phrase.
"""

from blackjack.reading.money import CURRENCY

NUMBER_NAMES = {
    1: "one|single|once|una|uno|un",
    2: "two|double|twice|dos|doble",
    3: "three|tres",
    4: "four|cuatro",
    5: "five|cinco",
    6: "six|seis",
    7: "seven|siete",
    8: "eight|ocho",
}

_COUNT = rf"(?P<count>\d+|{'|'.join(NUMBER_NAMES.values())})"
_DECKS = "(decks?|dks?|packs?|barajas?|mazos?)"
_HANDS = "(hands?|manos?)"
_DOUBLE = "(double( down)?|doubles|doubling( down)?|dbl|dobla(r|je)?)"
_SPLIT = "(splits?|splitting|separa(r|cion)?|divid(ir|e)|division|abrir)"
_RESPLIT = f"(re {_SPLIT}|volver a {_SPLIT})"
_ACES = "(of |de |los )?(aces?|ases)"
_ON = "(allowed )?(only |solo )?(on |with |con |en )?(hard )?"
_UP_TO = "(up to|to|max(imum|imo)?|hasta)"
_TO = "(,|/|to|through|or|and|a|al|o|u|y)?"
_SOFT_17 = "(a |un |el )?(soft 17s?|17s? (blandos?|suaves?))"
_ALL_17S = "(all |todos los )?17('?s)?"
_HITS = "(hits?|hitting|draws?|pide|pedir|roba)( carta)?"
_STANDS = "(stands?|standing|stays?|se planta|se queda|plantarse)"
_SURRENDER = "(surrender(ing)?|rendicion|rendirse|retirada)"
_EARLY = "(early surrender|rendicion (temprana|anticipada))"
_AGAINST = r"(against|vs?\.?|versus|contra)"
_NO_HOLE_CARD = "(no hole( card)?|nhc|sin carta (oculta|tapada))"
_FIRST_BET_ONLY = (
    "(obo|((dealer )?(blackjack )?takes |loses? )?(the )?(original|first) bets? only"
    "|(el blackjack se lleva )?solo (la )?apuesta (inicial|original))"
)
_OPTION = f"(das|rsa|ls|{_SURRENDER})"
_PENETRATION = "(pen|penetration|penetracion|cut|corte|dealt|repartido)"
_PERCENT = r"(?P<percent>\d{1,3}([.,]\d)?) (%|percent|por ciento)"
_FRACTION = r"(?P<dealt>\d(\.\d\d?)?)\s*(/|of|out of|de)\s*(?P<of>[1-8])(?!:\d)"
_LEAST = "(table |apuesta )?min(imum|im[oa])?( bet)?"
_MOST = "(table |apuesta )?max(imum|im[oa])?( bet)?"
_AMOUNT = r"\d+([.,\s]\d{3})*([.,]00)?k?"
_MIN = rf"({CURRENCY}\s*)?(?P<least>{_AMOUNT})(\s*{CURRENCY}(?!\d))?"
_MAX = rf"({CURRENCY}\s*)?(?P<most>{_AMOUNT})(\s*{CURRENCY}(?!\d))?"
_IS = r"(\.(?!\d))?\s*+([:=]|of|de|es( de)?)?\s*+"

# The rule words that each phrase means. A name in braces is filled from the phrase's numbers.
PHRASES = {
    "1D": ["sd"],
    "2D": ["dd"],
    "{count}D": [f"{_COUNT} {_DECKS}", r"(?P<count>\d+) d", f"{_DECKS} {_COUNT}"],
    "DOA": [
        "da 2?",
        f"{_DOUBLE} {_ON}any( first)?( two| 2)?( cards)?",
        f"{_DOUBLE} {_ON}(anything|cualquier (mano|par de cartas)|dos cartas( cualesquiera)?)",
    ],
    "D9": [f"(d|{_DOUBLE}) {_ON}9 {_TO} (10 ,? {_TO} )?11( duros)?"],
    "D10": [f"(d|{_DOUBLE}) {_ON}10 {_TO} 11( duros)?"],
    "SP2": [f"(no|sin) {_RESPLIT}", f"{_SPLIT} (only )?once"],
    "SP{count}": [
        r"sp (?P<count>\d)",
        f"({_SPLIT}|{_RESPLIT}) {_UP_TO} {_COUNT}( {_HANDS})?",
        f"({_SPLIT} |{_RESPLIT} )?({_UP_TO} )?{_COUNT} {_HANDS}",
        f"{_COUNT} {_HANDS} max(imum|imo)?(?! [$€£]?\\d)",
    ],
    "SP{hands_after_splits}": [
        r"spl (?P<count>\d)",
        f"{_SPLIT} ({_UP_TO} )?{_COUNT} (times?|vez|veces)",
    ],
    "NRSA": [f"{_SPLIT} {_ACES} (only )?(once|una vez)"],
    "ES": [f"(full )?{_EARLY}( {_AGAINST} (any( card)?|all|cualquier carta))?"],
    "ES10": [
        "es 10",
        f"({_EARLY}|es) {_AGAINST} (a |un )?(10s?|tens?|diez)",
        f"{_EARLY} ,? (except|but not|not|salvo|excepto|menos) ({_AGAINST} )?(an |un )?(aces?|as)",
    ],
    "PEEK": [
        "(peeks?|checks?)( for (blackjack|bj))?",
        "(american )?hole card",
        "carta (oculta|tapada)",
    ],
    "ENHC": [
        f"(european )?{_NO_HOLE_CARD}",
        "european|europe[oa]s?",
        "(takes|loses?) (all|every) (bets?|stakes?)|se lleva todas las apuestas",
    ],
    "OBO": [f"({_NO_HOLE_CARD} [,(]? )?{_FIRST_BET_ONLY}"],
    "CUT0": [
        "csm",
        "continuous(ly)? shuffl(er?|ing|ed)( machine)?",
        "(barajador|mezclador|barajado)a? continu[oa]",
    ],
    "{paid}:{staked}": [r"(?P<paid>\d)\s*(:|to|a|-)\s*(?P<staked>\d)"],
    "3:2": ["3/2", "three to two", "tres a dos"],
    "7:5": ["seven to five", "siete a cinco"],
    "1:1": ["1/1", "one to one", "uno a uno", "pays? even money", "paga a la par"],
    "6:5": ["6/5", "six to five", "seis a cinco"],
    "CUT{percent}": [
        r"cut(?P<percent>\d)",
        f"({_PENETRATION}{_IS})?{_PERCENT}",
        f"{_PERCENT} (de )?{_PENETRATION}(?! \\d+ (%|$))",
        rf"{_PENETRATION}{_IS}(?P<percent>\d\d\d?|0)",
        rf"(?P<percent>\d\d) {_PENETRATION}",
    ],
    "CUT{share}": [
        f"({_PENETRATION}{_IS})?{_FRACTION}",
        f"{_FRACTION} ({_DECKS} )?(de )?{_PENETRATION}",
        rf"{_PENETRATION}{_IS}(?P<dealt>0?\.\d\d?)",
    ],
    "MIN{least}": [f"{_LEAST}{_IS}{_MIN}", f"{_MIN} (de )?{_LEAST}"],
    "MAX{most}": [f"{_MOST}{_IS}{_MAX}", f"{_MAX} (de )?{_MOST}"],
    "MIN{least} MAX{most}": [
        rf"((table )?(limits?|limites?|bets?|apuestas?){_IS}|(?=\S*\s?[$€£]))"
        rf"{_MIN}\s*(-|to|a)\s*{_MAX}( limits?)?"
    ],
    "vegas_strip": ["((las )?vegas )?strip"],
    "downtown": ["((las )?vegas )?downtown( (las )?vegas)?"],
    "atlantic_city": ["atlantic city", "ac"],
    "vegas_low_limit": ["((las )?vegas ,? )?(low limits?|limite bajo)"],
    "london": ["london|londres"],
    "madrid": ["madrid"],
    "macau": ["maca[uo]"],
}

# With other rules beside it, "single deck" is only the number of decks.
PRESETS_IF_ALONE = {"single_deck": "single deck|una baraja"}

# Rules that may be denied: the word that the phrases mean, and the word that their denial means.
SWITCHES = {
    ("H17", "S17"): [
        "h 17",
        f"{_HITS} {_ON}{_SOFT_17}",
        f"{_SOFT_17} {_HITS}",
    ],
    ("S17", "H17"): [
        "s 17",
        f"{_STANDS} {_ON}({_SOFT_17}|{_ALL_17S})",
        f"{_SOFT_17} {_STANDS}",
    ],
    ("DAS", "NDAS"): [
        "da?s",
        f"{_DOUBLE} (allowed )?(after( a)?|tras|despues de|luego de) {_SPLIT}",
    ],
    ("RSA", "NRSA"): [
        "rsa",
        f"{_RESPLIT} {_ACES}",
        f"{_SPLIT} {_ACES} (again|de nuevo|otra vez)",
        f"aces (may be |can be )?{_RESPLIT}",
    ],
    ("HSA", "NHSA"): [
        "hsa",
        f"{_HITS} (to |on )?split aces",
        f"{_HITS} (con|a|en) (los )?ases (separados|divididos)",
    ],
    ("LS", "NS"): ["lsr?|sr|surr?", f"(late )?{_SURRENDER}( tardia)?"],
}
NO_BEFORE = (
    "n(?=[a-z])|(no|non|not|never|nor|without|w/o|cannot|can't|doesn't|sin|ni)"
    "( hay| se puede| se permite| permite)?( la)?"
)
# A bare "no" after a rule may belong to the next one, as in "DAS no surrender".
NO_AFTER = (
    r" (is )?not (allowed|offered|permitted|available)| no (permitid[oa]|disponible)"
    r"| prohibid[oa]|\s*[:=?]\s*(no|none)(?=\s*($|[^\w\s])|[\w\s]*[:=?])"
)
YES_AFTER = r" (is )?(allowed|offered|permitted|available|permitid[oa])|\s*[:=?]\s*(yes|si)"

# What could mean two things, and the two ways to say which.
AMBIGUOUS = {
    _SOFT_17: ("S17", "H17"),
    _RESPLIT: ("SP4", "RSA"),
    f"{_SPLIT} [2-4]": ("SP3", "SPL3"),
    f"{_DOUBLE} {_ON}(9|10)": ("D9", "D10"),
    rf"[1-8]\s*(-|/|to|or|a|o)\s*[1-8] {_DECKS}": ("6D", "8D"),
    # The "no" may deny one rule or both, unless slashes separate all the rules.
    f"(?<!/)(no|sin) {_OPTION}/{_OPTION}": ("NDAS RSA", "NDAS NRSA"),
    "no peek(ing)?": ("ENHC", "OBO"),
    "(las )?vegas": ("Vegas Strip", "Downtown"),
    rf"{_PENETRATION}{_IS}[1-9]([.,]\d+)?( {_DECKS})?": ("75%", "4.5/6"),
}

# Words that say nothing about the rules.
FILLER = (
    "(blackjack|bj|pago|mesa|zapato|crupier) es"  # Spanish for "is", and not the rule ES
    "|and|with|w/|but|only|the|a|dealer|must|does|may|can|you|player|shoe|game|table|rules?"
    "|pitch|blackjacks?|bj|naturals?|pays?|paying|payout|draws? to 16"
    "|y|con|pero|solo|el|la|de|crupier|croupier|banca|debe|se puede|se permite|zapato|mesa"
    "|reglas?|(se )?paga( a)?|pago"
)
