"""Times one reading of a CSV file with pandas, or of a LIBSVM file with scikit-learn."""

import sys
import time

import pandas
from sklearn.datasets import load_svmlight_file

path = sys.argv[1]
start = time.perf_counter()
table = pandas.read_csv(path) if path.endswith(".csv") else load_svmlight_file(path)[0]
print("seconds:", time.perf_counter() - start)
print("rows:", table.shape[0])
