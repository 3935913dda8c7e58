"""Classes, which a model holds as text."""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray
from sklearn.utils import column_or_1d


def text_of(label: object) -> str:
    """Spells a class as the command line would, to which 1.0 is 1."""
    if isinstance(label, float | np.floating) and float(label).is_integer():
        return str(int(label))
    return str(label)


def classes_of(names: list[str]) -> NDArray[Any]:
    """Returns numbers or truth values if all the names are spelt so, and otherwise the names."""
    if sorted(map(str.lower, names)) == ["false", "true"]:
        return np.array([name.lower() == "true" for name in names])
    for kind in (int, float):
        try:
            numbers = [kind(name) for name in names]
        except ValueError:
            continue
        if all(map(math.isfinite, numbers)) and list(map(text_of, numbers)) == names:
            return np.array(numbers)
    return np.array(names)


def targets_of(y: object) -> NDArray[Any]:
    """Returns one for each row, in the type that they have in the user's own column."""
    values = np.asarray(y)
    if values.dtype == object:
        if any(map(is_missing, values.ravel())):
            raise ValueError("y has missing values. Fill them in, or remove their rows.")
        if not any(isinstance(value, str) for value in values.ravel()):
            values = np.array(values.tolist())
    return np.asarray(column_or_1d(values, warn=True))


def is_missing(cell: object) -> bool:
    return not isinstance(cell, str) and str(cell) in ("None", "nan", "<NA>", "NaT")


def title_of(y: object) -> Any:
    """Returns the name of a series, or of a frame's only column."""
    return next(iter(y.columns)) if hasattr(y, "columns") else getattr(y, "name", None)


def target_name(y: object, columns: list[str]) -> str:
    """Returns a name for the target that no other column has."""
    own = title_of(y)
    name = own if isinstance(own, str) and own.strip() else "target"
    while name in columns:
        name += "'"
    return name
