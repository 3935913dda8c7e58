"""Times KernelRidge on standardised columns. Arguments: TRAIN.csv TEST.csv C GAMMA."""

import sys
import time

import numpy as np
from sklearn.kernel_ridge import KernelRidge
from sklearn.preprocessing import StandardScaler


def main(train_path: str, test_path: str, c: str, gamma: str) -> None:
    train, test = (np.loadtxt(path, delimiter=",", skiprows=1) for path in (train_path, test_path))
    scaler = StandardScaler().fit(train[:, :-1])
    mean = train[:, -1].mean()
    ridge = KernelRidge(alpha=1 / float(c), kernel="rbf", gamma=float(gamma))
    for _ in range(3):
        start = time.perf_counter()
        ridge.fit(scaler.transform(train[:, :-1]), train[:, -1] - mean)
        print("fit:", time.perf_counter() - start)
    errors = ridge.predict(scaler.transform(test[:, :-1])) + mean - test[:, -1]
    print("error:", np.sqrt(np.mean(errors**2)))


if __name__ == "__main__":
    main(*sys.argv[1:])
