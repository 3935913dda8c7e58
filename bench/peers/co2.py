"""Forecasts Mauna Loa's CO2. Arguments: TRAIN.csv TEST.csv.

The kernel and the values that it starts from are those of scikit-learn's own example.
"""

import sys
import time

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from sklearn.gaussian_process import GaussianProcessRegressor
from sklearn.gaussian_process.kernels import RBF, ExpSineSquared, RationalQuadratic, WhiteKernel


def read(path: str) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    table = pd.read_csv(path)
    days = (pd.to_datetime(table["date"].astype(str)) - pd.Timestamp("1970-01-01")).dt.days
    return days.to_numpy()[:, None] / 365.25, table["co2"].to_numpy()


def main(train_path: str, test_path: str) -> None:
    years, levels = read(train_path)
    unit = levels.var()
    kernel = (
        50**2 / unit * RBF(50)
        + 2**2 / unit * RBF(100) * ExpSineSquared(1, 1, periodicity_bounds="fixed")
        + 0.5**2 / unit * RationalQuadratic(1, 1)
        + 0.1**2 / unit * RBF(0.1)
        + WhiteKernel(0.1**2 / unit)
    )
    start = time.perf_counter()
    process = GaussianProcessRegressor(kernel, normalize_y=True).fit(years, levels)
    print("fit:", time.perf_counter() - start)
    print("likelihood:", process.log_marginal_likelihood_value_)
    later, truth = read(test_path)
    print("error:", np.sqrt(np.mean((process.predict(later) - truth) ** 2)))


if __name__ == "__main__":
    main(*sys.argv[1:])
