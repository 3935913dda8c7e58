"""Times one reading of a CSV file with pandas, or of a LIBSVM file with scikit-learn."""

import sys
import time

import pandas
from sklearn.datasets import load_svmlight_file

path = sys.argv[1]
start = time.perf_counter()
if path.endswith(".csv"):
    rows = len(pandas.read_csv(path))
else:
    rows = load_svmlight_file(path)[0].shape[0]
print("seconds:", time.perf_counter() - start)
print("rows:", rows)
