"""A first bet plan beside the chart that it needs, and an edited bet, in Pyodide."""

from bench.harness import FRAME_MS, report
from bench.node import in_pyodide


def main() -> None:
    chart, plans, edit = in_pyodide("bench.bets_speed", "seconds(cpu_time)")
    report("A chart that is not shipped", f"{chart:.1f} s")
    for system, plan in plans.items():
        figure = f"{plan:.1f} s, or {plan / chart:.2f} of the chart"
        report(f"Then a first plan, with its indices: {system}", figure, "1", plan <= chart)
    frames = 1000 * edit / FRAME_MS
    report("An edited bet", f"{1000 * edit:.1f} ms, or {frames:.2f} frames", "3", frames <= 3)
