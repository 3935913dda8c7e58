"""Times the imports and a first small fit. The argument is the module that has SVC."""

import importlib
import sys
import time

start = time.perf_counter()
np = importlib.import_module("numpy")
machines = importlib.import_module(sys.argv[1])
imported = time.perf_counter()
rows = np.random.default_rng(0).normal(size=(200, 10))
machines.SVC().fit(rows, rows[:, 0] > 0)
print("import:", imported - start)
print("fit:", time.perf_counter() - imported)
print("both:", time.perf_counter() - start)
