"""Hands arrays and sparse matrices to Java, a block of rows at a time."""

from itertools import pairwise
from typing import Any, TypeAlias

import jpype
import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy import sparse

from gramian._jvm import Java, java

Floats: TypeAlias = NDArray[np.float64]
Data: TypeAlias = Any
"""An array, a sparse matrix, a data frame or a list, as scikit-learn's estimators take them."""

# A block is copied once more on its way, so it should stay in the processor's cache.
_VALUES_IN_A_BLOCK = 1 << 16


def doubles(values: ArrayLike) -> Java:
    return jpype.JDouble[:](np.ascontiguousarray(values, dtype=np.float64).ravel())


def ints(values: ArrayLike) -> Java:
    return jpype.JInt[:](np.ascontiguousarray(values, dtype=np.int32))


def strings(values: list[str] | list[str | None]) -> Java:
    return jpype.JString[:](values)


def vectors(matrix: Data, first_index: int = 0) -> Java:
    """Returns a list with a vector for each row, in which the first column has this index."""
    rows = java("python.Vectors")()
    if sparse.issparse(matrix) or first_index:
        _add_sparse(rows, sparse.csr_array(matrix), first_index)
    else:
        for block in _blocks(matrix):
            rows.addDense(doubles(block), matrix.shape[1])
    return rows.list()


def kernel_rows(matrix: Data) -> Java:
    """Does the same for the rows of a kernel matrix."""
    rows = java("python.Vectors")()
    for block in _blocks(matrix):
        rows.addNumbered(doubles(block), matrix.shape[1])
    return rows.list()


def _blocks(matrix: Data) -> list[Data]:
    height = max(1, _VALUES_IN_A_BLOCK // matrix.shape[1])
    return [matrix[first : first + height] for first in range(0, matrix.shape[0], height)]


def _add_sparse(rows: Java, matrix: Data, first_index: int) -> None:
    if not matrix.has_canonical_format:
        matrix = matrix.copy()
        matrix.sum_duplicates()
    starts = matrix.indptr
    cuts = np.searchsorted(starts, range(_VALUES_IN_A_BLOCK, matrix.nnz, _VALUES_IN_A_BLOCK))
    for first, end in pairwise([0, *cuts, matrix.shape[0]]):
        entries = slice(starts[first], starts[end])
        rows.addSparse(
            ints(starts[first : end + 1] - starts[first]),
            ints(matrix.indices[entries] + first_index),
            doubles(matrix.data[entries]),
        )
