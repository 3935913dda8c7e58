"""The weights of rows."""

import numpy as np
from sklearn.utils import check_array

from gramian._vectors import Data, Floats


def row_weights(sample_weight: Data, rows: int) -> Floats:
    """Returns a new array with a weight for each row, of which some are above zero."""
    if sample_weight is None or np.isscalar(sample_weight):
        sample_weight = np.full(rows, 1 if sample_weight is None else sample_weight)
    weights: Floats = check_array(
        sample_weight, ensure_2d=False, dtype=np.float64, copy=True, input_name="sample_weight"
    )
    if weights.shape != (rows,):
        raise ValueError(f"sample_weight has the shape {weights.shape}, for {rows} rows.")
    if not (weights > 0).any():
        raise ValueError("Sample weights must contain at least one above zero.")
    return weights
