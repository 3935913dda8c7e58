"""Times oneDAL, through scikit-learn-intelex, on one form of the input.

Arguments: the form (float32, float64 or csr), the number of runs, the training file, the test file
or "-", C, gamma, and for regression epsilon. It prints "name: number" lines as it goes.
"""

import sys
import time
from collections.abc import Callable
from typing import Any

import numpy as np
from sklearnex.svm import SVC, SVR

import libsvm_files

form, runs, train, test, c, gamma, *epsilon = sys.argv[1:]


def load(name: str, features: int | None = None) -> tuple[Any, Any]:
    rows, targets = libsvm_files.load(name, features)
    return rows if form == "csr" else rows.astype(form).toarray(), targets


def timed(name: str, job: Callable[[], Any]) -> Any:
    start = time.perf_counter()
    result = job()
    print(f"{name}: {time.perf_counter() - start}", flush=True)
    return result


def objective(model: Any, targets: Any) -> Any:
    """The dual objective, in double, from the model's own coefficients."""
    from sklearn.metrics.pairwise import rbf_kernel

    beta = model.dual_coef_
    beta = np.asarray(beta.todense() if hasattr(beta, "todense") else beta, dtype=float).ravel()
    support = model.support_vectors_.astype(float)
    quadratic = sum(
        beta[k : k + 1000] @ rbf_kernel(support[k : k + 1000], support, gamma=float(gamma)) @ beta
        for k in range(0, len(beta), 1000)
    )
    if not epsilon:
        return quadratic / 2 - np.abs(beta).sum()
    return quadratic / 2 + float(epsilon[0]) * np.abs(beta).sum() - targets[model.support_] @ beta


rows, targets = load(train)
settings = {"C": float(c), "gamma": float(gamma), "tol": 0.001, "cache_size": 4096}
model = SVR(epsilon=float(epsilon[0]), **settings) if epsilon else SVC(**settings)
for _ in range(int(runs)):
    timed("fit", lambda: model.fit(rows, targets))
if not hasattr(model, "_onedal_estimator"):
    sys.exit("scikit-learn-intelex fell back to scikit-learn")
if epsilon or len(model.classes_) == 2:
    print("objective:", objective(model, targets))
if test != "-":
    new_rows, truth = load(test, rows.shape[1])
    for _ in range(int(runs)):
        predictions = timed("predict", lambda: model.predict(new_rows))
    print("accuracy:", np.mean(predictions == truth))
