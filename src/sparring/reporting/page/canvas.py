"""Rows of panels in one style, with one colour and marker per arm. The same data gives the same bytes."""

import base64
import io
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from typing import Any, Self

import matplotlib
import numpy as np
import polars as pl
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.ticker import MaxNLocator, PercentFormatter

from sparring.reporting.palette import arm_colour

_MARKERS = "sod^vP*"
_WIDTH_INCHES = 10.5
_STYLE: Any = {
    "svg.fonttype": "none",
    "svg.hashsalt": "sparring",
    "text.parse_math": False,
    "font.size": 9,
    "font.sans-serif": ["DejaVu Sans", "Arial"],
    "axes.titlesize": 10,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.grid": True,
    "axes.axisbelow": True,
    "grid.color": "#ebebeb",
    "lines.markersize": 4.5,
}


@dataclass(frozen=True)
class Picture:
    title: str
    caption: str
    uri: str
    figure: Figure
    data: pl.DataFrame


class Canvas:
    def __init__(self, arms: Sequence[str]) -> None:
        self.arms = arms
        self._style = ExitStack()

    def __enter__(self) -> Self:
        self._style.enter_context(matplotlib.rc_context(_STYLE))
        return self

    def __exit__(self, *_: object) -> None:
        self._style.close()

    def style(self, arm: str) -> dict[str, Any]:
        index = self.arms.index(arm)
        return {"color": arm_colour(index), "marker": _MARKERS[index % len(_MARKERS)]}

    def panels(
        self, titles: Sequence[str], columns: int = 3, height_inches: float = 2.6, width_inches: float = 0
    ) -> list[Axes]:
        columns = min(columns, len(titles))
        rows = -(-len(titles) // columns)
        width = width_inches or (_WIDTH_INCHES if columns > 1 else 0.62 * _WIDTH_INCHES)
        self._figure = Figure((width, rows * height_inches + 0.3), layout="constrained")
        return [self._figure.add_subplot(rows, columns, i + 1, title=title) for i, title in enumerate(titles)]

    def lines(
        self, axes: Axes, rows: pl.DataFrame, x: str, y: str, bounds: Sequence[str] = (), **line: Any
    ) -> None:
        """A line per arm. Arms are set slightly apart, so that equal values and their intervals all show."""
        for index, arm in enumerate(self.arms):
            own = rows.filter(arm=arm).sort(x)
            across = own[x].to_numpy() + 0.05 * (index - (len(self.arms) - 1) / 2)
            axes.plot(across, own[y].to_numpy(), **self.style(arm), **line)
            if bounds:
                low, high = (own[name].to_numpy() for name in bounds)
                axes.vlines(across, low, high, self.style(arm)["color"], alpha=0.4)
        axes.xaxis.set_major_locator(MaxNLocator(integer=True, min_n_ticks=1))
        axes.set_xlabel(x)

    def matrix(self, axes: Axes, values: np.ndarray, rows: Sequence[str], columns: Sequence[str]) -> None:
        axes.pcolormesh(values, cmap="Oranges", vmin=0, vmax=1, edgecolors="white")
        axes.set_xticks(np.arange(len(columns)) + 0.5, columns)
        axes.set_yticks(np.arange(len(rows)) + 0.5, rows)
        axes.invert_yaxis()
        axes.grid(False)
        for (row, column), value in np.ndenumerate(values):
            text, colour = (
                "" if np.isnan(value) else f"{100 * value:.0f}",
                "white" if value > 0.6 else "black",
            )
            axes.text(column + 0.5, row + 0.5, text, ha="center", va="center", color=colour, fontsize=8)

    def table(self, title: str, rows: pl.DataFrame) -> Picture:
        """A table as a figure, for a paper."""
        (axes,) = self.panels([title], height_inches=0.24 * (len(rows) + 2))
        self._figure.set_figwidth(_WIDTH_INCHES)
        axes.axis("off")
        drawn = axes.table(
            [list(row) for row in rows.rows()],
            colLabels=rows.columns,
            cellLoc="left",
            colLoc="left",
            loc="upper center",
            edges="horizontal",
        )
        drawn.auto_set_font_size(False)
        drawn.auto_set_column_width(range(rows.width))
        return self.finish(title, "", rows, legend=False)

    def finish(self, title: str, caption: str, data: pl.DataFrame, legend: bool = True) -> Picture:
        """`data` holds the numbers that were drawn."""
        if legend:
            handles = [Line2D([], [], label=arm, **self.style(arm)) for arm in self.arms]
            self._figure.legend(
                handles=handles,
                loc="outside upper left",
                ncols=6 if max(map(len, self.arms)) < 16 else 2,
                frameon=False,
            )
        svg = io.BytesIO()
        self._figure.savefig(svg, format="svg", metadata=dict.fromkeys(("Date", "Creator", "Format", "Type")))
        return Picture(
            title,
            caption,
            f"data:image/svg+xml;base64,{base64.b64encode(svg.getvalue()).decode()}",
            self._figure,
            data,
        )


def as_shares(*panels: Axes) -> None:
    for axes in panels:
        axes.set_ylim(-0.04, 1.04)
        axes.yaxis.set_major_formatter(PercentFormatter(1))
