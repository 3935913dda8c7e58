"""Times scikit-learn's Nystroem in float32 with each linear solver that has room beside it.

Arguments: training file, test file, C, gamma, rank. LinearSVC has none: it copies the features at
16 bytes each.
"""

import sys
import time

import numpy as np
from sklearn.datasets import load_svmlight_file
from sklearn.kernel_approximation import Nystroem
from sklearn.linear_model import LogisticRegression, RidgeClassifier, SGDClassifier

BATCH = 50_000


def main() -> None:
    c, gamma, rank = float(sys.argv[3]), float(sys.argv[4]), int(sys.argv[5])
    start = time.perf_counter()
    sparse, labels = load_svmlight_file(sys.argv[1], dtype=np.float32)
    rows = sparse.toarray()
    print("read:", time.perf_counter() - start)

    start = time.perf_counter()
    nystroem = Nystroem(gamma=gamma, n_components=rank, random_state=0).fit(rows)
    # In one call it would hold the kernel values and the features at once.
    features = np.empty((len(rows), rank), dtype=np.float32)
    for first in range(0, len(rows), BATCH):
        features[first : first + BATCH] = nystroem.transform(rows[first : first + BATCH])
    print("features:", time.perf_counter() - start)

    test_rows, test_labels = load_svmlight_file(sys.argv[2], dtype=np.float32)
    test_features = nystroem.transform(test_rows.toarray())
    alpha = 1 / (c * len(rows))
    solvers = {
        "SGDClassifier, averaged, 1 epoch": SGDClassifier(
            alpha=alpha, average=True, max_iter=1, tol=None, random_state=0
        ),
        "SGDClassifier, averaged, 5 epochs": SGDClassifier(
            alpha=alpha, average=True, max_iter=5, tol=None, random_state=0
        ),
        "LogisticRegression": LogisticRegression(C=c),
        # It centres the features in place, and so comes last.
        "RidgeClassifier": RidgeClassifier(alpha=1 / c, solver="cholesky", copy_X=False),
    }
    for name, solver in solvers.items():
        start = time.perf_counter()
        solver.fit(features, labels)
        seconds = time.perf_counter() - start
        print(f"solver: {name}: {seconds} {solver.score(test_features, test_labels)}", flush=True)


main()
