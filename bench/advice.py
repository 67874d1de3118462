"""In the browser: whether advice beats the last card, and clicks while a chart is worked out."""

from bench.clicks import play, report_clicks
from bench.harness import new_profile, percentile, report
from tools.testing.browser import APP
from tools.testing.games import stacked_game
from tools.testing.site import Site

DECISIONS = 200

# Follows the coach at the default speed. Gives, for each decision, how long after it came on show
# the advice did.
_FOLLOW = """async (decisions) => {
    const { game, dealer } = APP.services;
    let check = () => {};
    const all = { subtree: true, childList: true, attributes: true };
    new MutationObserver(() => check()).observe(document.querySelector("main"), all);
    const isPending = () => Boolean(game.view.coach.question?.pending);
    const until = (isSo) => new Promise((done) => {
        check = () => isSo() && done();
        check();
    });
    const advised = () => document.querySelector("[data-advised]");
    const waits = [];
    while (waits.length < decisions) {
        await dealer.play({ type: isPending() ? advised().classList[1] : "deal" });
        if (!isPending()) dealer.hurry();
        await until(() => !dealer.isBusy);
        if (!isPending()) continue;
        const [landed, wasReady] = [performance.now(), advised()];
        await until(advised);
        waits.push(wasReady ? 0 : performance.now() - landed);
    }
    return waits;
}""".replace("APP", APP)

_KEEP_CHARTING = """async () => {
    const { analyst } = APP.services;
    const { PRIORITY } = await import("./web/python/analyst.js");
    const tables = [3, 4, 5, 7].flatMap((decks) => [`${decks}D`, `${decks}D DAS`, `${decks}D LS`]);
    window.isCharting = true;
    Promise.all(tables.map((rules) =>
        analyst.ask("strategy.show", { rules, bet: 100 }, { priority: PRIORITY.screen }),
    )).then(() => { isCharting = false; });
}""".replace("APP", APP)


def main() -> None:
    with Site() as site, new_profile(site) as player:
        # Perfect is the hard case: no two decisions have the same unseen cards.
        player.store(stacked_game(balance=100_000, coach="always", level="perfect"))
        player.visit().compiled()
        waits = player.page.evaluate(_FOLLOW, DECISIONS)
        in_time = waits.count(0) / len(waits)
        figure = f"{waits.count(0)} of {len(waits)}; latest by {percentile(waits, 1):.0f} ms"
        report("Advice ready when the last card lands", figure, "99%", in_time >= 0.99)

        report_clicks("Click to frame, analysis idle", play(player, 50)["latencies"])
        player.page.evaluate(_KEEP_CHARTING)
        report_clicks("Click to frame, while charts are worked out", play(player, 50)["latencies"])
        assert player.page.evaluate("isCharting"), "the charts were done before the clicks"
