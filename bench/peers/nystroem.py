"""Times scikit-learn's Nystroem and LinearSVC.

Arguments: training file, test file, C, gamma, rank.
"""

import sys
import time

from sklearn.datasets import load_svmlight_files
from sklearn.kernel_approximation import Nystroem
from sklearn.pipeline import make_pipeline
from sklearn.svm import LinearSVC

rows, labels, test_rows, test_labels = load_svmlight_files(sys.argv[1:3])
rows, test_rows = rows.toarray(), test_rows.toarray()
c, gamma, rank = float(sys.argv[3]), float(sys.argv[4]), int(sys.argv[5])
for seed in range(3):
    model = make_pipeline(
        Nystroem(gamma=gamma, n_components=rank, random_state=seed), LinearSVC(C=c)
    )
    start = time.perf_counter()
    model.fit(rows, labels)
    print("fit:", time.perf_counter() - start)
    print("accuracy:", model.score(test_rows, test_labels))
