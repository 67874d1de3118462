"""Times the bet plan. Apart from bench.bets, so that Pyodide can import it."""

import json
from collections.abc import Callable

from blackjack.odds.cache import ChartCache
from blackjack.odds.work import finish
from blackjack.table.rules import parse_rules
from blackjack.workers.analyst import RunningJob

RULES = "4D H17 DAS RSA LS"
_EDITS = 50


def seconds(clock: Callable[[], float]) -> tuple[float, dict[str, float], float]:
    """For the chart, for each system's first plan, and for an edit."""
    charts = ChartCache()

    def timed(system: str, edits: dict[str, str]) -> float:
        details = {"rules": RULES, "typed": {}, "method": {"system": system}, "edits": edits}
        start, job = (
            clock(),
            RunningJob(charts, "plan.show", json.dumps(details | {"language": "en"})),
        )
        while not job.is_done:
            job.step()
        return clock() - start

    start = clock()
    finish(charts.chart(parse_rules(RULES)))
    chart = clock() - start
    plans = {system: timed(system, {}) for system in ("hi-lo", "ko", "zen")}
    return chart, plans, sum(timed("hi-lo", {"2": str(20 + n)}) for n in range(_EDITS)) / _EDITS
