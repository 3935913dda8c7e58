"""Makes one of Java's data sources of whatever a user gives an estimator."""

from collections.abc import Sequence
from dataclasses import dataclass
from numbers import Integral
from typing import Any

import jpype
import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from sklearn.utils import check_array

from gramian._graphs import Labelling
from gramian._jvm import Java, java
from gramian._tables import Table
from gramian._vectors import Data, doubles, ints, kernel_rows, strings, vectors


@dataclass(frozen=True)
class Target:
    """A number for each row, or the position of its class among the names of the classes."""

    name: str
    values: NDArray[Any]
    classes: list[str] | None = None

    def in_java(self) -> Java:
        if self.classes is None:
            return doubles(self.values)
        return java("python.Classes").of(strings(self.classes), ints(self.values))


@dataclass(frozen=True)
class Rows:
    """Rows that have been checked: a table, or else a matrix of numbers."""

    table: Table | None
    matrix: Data

    @staticmethod
    def of(X: Data, numbers_only: bool) -> "Rows":
        table = None if numbers_only or sparse.issparse(X) else Table.of(X)
        if table is not None:
            return Rows(table, None)
        return Rows(
            None,
            check_array(
                X,
                accept_sparse="csr",
                dtype=np.float64,
                ensure_all_finite="allow-nan",
                input_name="X",
            ),
        )

    def __len__(self) -> int:
        return int(self.matrix.shape[0]) if self.table is None else len(self.table)

    @property
    def width(self) -> int:
        return int(self.matrix.shape[1]) if self.table is None else len(self.table.columns)

    @property
    def titles(self) -> list[str]:
        return list(self.table.columns) if self.table is not None and self.table.titled else []

    def name_of(self, column: object) -> str:
        """Without titles, Python numbers the columns from 0, and Gramian names them from 1."""
        return str(int(column) + 1 if isinstance(column, Integral) and not self.titles else column)

    def as_vectors(self, target: Target | None, first_index: int | None) -> Java:
        """Returns the like of a LIBSVM file, or without a first index that of a kernel matrix."""
        if first_index is None:
            rows = kernel_rows(self._dense())
        else:
            rows = vectors(self.matrix, first_index)
        sources = java("pipeline.DataSource")
        return sources.ofVectors(rows, *([] if target is None else [target.in_java()]))

    def as_arrays(self, target: Target | None) -> Java:
        """Returns the like of a table without a header."""
        rows = jpype.JArray.of(np.ascontiguousarray(self._dense()))
        sources = java("pipeline.DataSource")
        return sources.ofArrays(rows, *([] if target is None else [target.in_java()]))

    def as_columns(self, names: Sequence[str], target: Target | None, labelling: Labelling) -> Java:
        """Returns a table whose columns have these names."""
        cells = list(self._dense().T if self.table is None else self.table.columns.values())
        columns = Table(dict(zip(names, cells, strict=True)), titled=True).in_java(labelling)
        if target is None:
            return java("pipeline.DataSource").ofColumns(columns)
        columns.put(target.name, target.in_java())
        return java("pipeline.DataSource").ofColumns(columns).target(target.name)

    def _dense(self) -> Data:
        return self.matrix.toarray() if sparse.issparse(self.matrix) else self.matrix
