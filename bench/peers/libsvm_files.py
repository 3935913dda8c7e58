"""Reads the benchmark's LIBSVM files."""

from pathlib import Path
from typing import Any

import numpy as np
from sklearn.datasets import load_svmlight_file


def load(name: str, features: int | None = None) -> tuple[Any, Any]:
    """Returns sparse rows and their targets.

    Parsing the largest file takes longer than a fit, so its arrays are kept beside it.
    """
    if not Path(name + ".npz").exists():
        rows, targets = load_svmlight_file(name, n_features=features, zero_based=False)
        np.savez(name + ".npz", rows=np.array(rows, dtype=object), targets=targets)
    saved = np.load(name + ".npz", allow_pickle=True)
    rows = saved["rows"].item()
    rows.indices, rows.indptr = rows.indices.astype(np.int32), rows.indptr.astype(np.int32)
    return rows, saved["targets"]
