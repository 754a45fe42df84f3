"""Draws the README's chart."""

import matplotlib
from matplotlib.figure import Figure
from timing import figure


def draw(results, path):
    """One panel for each piece of work in `results`, with each library's ratio."""
    matplotlib.rcParams.update({"svg.fonttype": "none", "svg.hashsalt": "jproto"})
    chart = Figure(figsize=(10, 2.7), layout="constrained")
    panels = chart.subplots(1, len(results), sharey=True)
    for panel, (work, ratios) in zip(panels, results.items(), strict=True):
        colours = ["#1f6feb" if name == "jproto" else "#afb8c1" for name in ratios]
        bars = panel.barh(list(ratios), list(ratios.values()), color=colours, log=True)
        panel.bar_label(bars, list(map(figure, ratios.values())), padding=3, fontsize=9)
        panel.set_title(work, fontsize=10)
        panel.set_xlim(min(ratios.values()) / 3, max(ratios.values()) * 12)
        panel.xaxis.set_visible(False)
        panel.spines[["top", "right", "bottom"]].set_visible(False)
    panels[0].invert_yaxis()
    caption = "Time relative to _pb2 on 10,000 records; logarithmic, shorter is faster"
    chart.supxlabel(caption, fontsize=9)
    chart.savefig(path, metadata={"Date": None, "Creator": None})
