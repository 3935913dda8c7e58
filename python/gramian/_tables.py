"""Hands data frames, and lists of texts or graphs, to Java a column at a time."""

import datetime
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import jpype
import numpy as np
from numpy.typing import NDArray

from gramian._graphs import Labelling, is_graph
from gramian._jvm import Java, java
from gramian._labels import is_missing
from gramian._vectors import Data, doubles, strings

_CATEGORICAL = ("category", "Categorical", "Enum")


@dataclass(frozen=True)
class Table:
    """Columns by name.

    Attributes:
        titled: False if the names are only positions, from 1.
        categories: The columns whose type says that they hold categories.
    """

    columns: dict[str, NDArray[Any]]
    titled: bool
    categories: tuple[str, ...] = ()

    @staticmethod
    def of(X: Data) -> "Table | None":
        """Returns None for anything else, such as an array of numbers."""
        if isinstance(X, str | Mapping) or is_graph(X):
            raise ValueError(
                f"X is one {type(X).__name__}. Give a list of texts or graphs, or a data frame."
            )
        if hasattr(X, "columns"):
            return _of_frame(X)
        if isinstance(X, list | tuple) and any(map(_is_single_cell, X)):
            cells = np.fromiter(X, dtype=object, count=len(X))
        elif hasattr(X, "__array__") or isinstance(X, list | tuple):
            if np.asarray(X).dtype.kind not in "OUS":
                return None
            # Among texts, NumPy would turn the numbers into texts too.
            cells = np.asarray(X, dtype=object)
        else:
            return None
        if cells.ndim == 1 and isinstance(getattr(X, "name", None), str) and X.name:
            return Table({X.name: cells}, titled=True)
        if cells.ndim not in (1, 2) or not cells.size:
            return None
        return Table(_by_position(list(cells.reshape(len(cells), -1).T)), titled=False)

    def __len__(self) -> int:
        return len(next(iter(self.columns.values())))

    def graphs(self) -> list[Any]:
        return [
            cell
            for cells in self.columns.values()
            if cells.dtype == object and is_graph(_first(cells))
            for cell in cells
            if is_graph(cell)
        ]

    def in_java(self, labelling: Labelling) -> Java:
        """Returns a map from each name to an array."""
        columns = java("java.util.LinkedHashMap")()
        for name, cells in self.columns.items():
            columns.put(name, column(cells, labelling))
        return columns


def column(cells: NDArray[Any], labelling: Labelling) -> Java:
    """Returns an array of what `DataSource.ofColumns` takes."""
    if cells.dtype.kind == "c":
        raise ValueError("Complex data not supported. Give each part a column of its own.")
    if cells.dtype.kind == "m":
        return doubles(cells / np.timedelta64(1, "s"))
    # A double would round the longest whole numbers, which are codes.
    if cells.dtype.kind == "f" or (cells.dtype.kind in "iu" and np.abs(cells).max() < 2**53):
        return doubles(cells)
    if cells.dtype.kind == "M":
        cells = cells.astype("datetime64[us]").astype(object)
    converted = [cell if type(cell) is str else _cell(cell, labelling) for cell in cells]
    if all(cell is None or isinstance(cell, str) for cell in converted):
        return strings(converted)
    return jpype.JObject[:](converted)


def _cell(cell: object, labelling: Labelling) -> Java:
    if is_graph(cell):
        return labelling.convert(cell)
    if isinstance(cell, list | tuple | np.ndarray):
        return doubles(cell)
    if isinstance(cell, bytes):
        return cell.decode()
    if isinstance(cell, str):
        return str(cell)
    if is_missing(cell):
        return None
    if isinstance(cell, float | np.floating):
        return java("java.lang.Double").valueOf(float(cell))
    if isinstance(cell, datetime.timedelta):
        return java("java.lang.Double").valueOf(cell.total_seconds())
    if isinstance(cell, datetime.datetime):
        return cell.isoformat().removesuffix("T00:00:00")
    if type(cell).__str__ is object.__str__ and not isinstance(cell, int):
        raise TypeError(
            "each cell of the argument must be a string, a number, a date, an array or a graph, "
            f"not {type(cell).__name__}."
        )
    return str(cell)


def _first(cells: NDArray[Any]) -> object:
    return next((cell for cell in cells if cell is not None and not isinstance(cell, float)), None)


def _is_single_cell(cell: object) -> bool:
    return isinstance(cell, str) or is_graph(cell)


def _by_position(columns: list[NDArray[Any]]) -> dict[str, NDArray[Any]]:
    return {str(position + 1): cells for position, cells in enumerate(columns)}


def _of_frame(frame: Data) -> Table | None:
    titles = list(frame.columns)
    if len(set(map(str, titles))) < len(titles):
        raise ValueError("two columns of X have the same name. Give each its own.")
    # pandas gives these titles to a frame that has none.
    titled = set(titles) != set(range(len(titles)))
    titles = titles if titled else sorted(titles)
    series = [frame[title] for title in titles]
    cells = [np.asarray(one) for one in series]
    named = dict(zip(map(str, titles), cells, strict=True)) if titled else _by_position(cells)
    categories = tuple(
        name
        for name, one in zip(named, series, strict=True)
        if str(one.dtype).startswith(_CATEGORICAL)
    )
    return Table(named, titled, categories) if len(frame) and titles else None
