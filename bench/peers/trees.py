"""Fits boosted trees. Arguments: default|tuned classes|numbers TRAIN.csv TEST.csv.

"default" is scikit-learn's HistGradientBoosting. "tuned" is the best of 20 random settings of
LightGBM on five folds, or on one of them if that has over 1,000 rows. The held-out rows also choose
the number of trees.
"""

import os
import sys
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor

import lightgbm
import numpy as np
from numpy.typing import NDArray
from sklearn.ensemble import (
    HistGradientBoostingClassifier,
    HistGradientBoostingRegressor,
)
from sklearn.model_selection import KFold, StratifiedKFold

Array = NDArray[np.float64]
Settings = dict[str, float | int | str]

TRIALS = 20
MOST_TREES = 3000
PATIENCE = 50


def candidates() -> Iterator[Settings]:
    random = np.random.default_rng(0)

    def log_uniform(low: float, high: float) -> float:
        return float(np.exp(random.uniform(np.log(low), np.log(high))))

    for _ in range(TRIALS):
        yield {
            "learning_rate": log_uniform(0.03, 0.2),
            "num_leaves": round(log_uniform(4, 64)),
            "min_data_in_leaf": round(log_uniform(2, 50)),
            "feature_fraction": random.uniform(0.4, 1),
            "bagging_fraction": random.uniform(0.5, 1),
            "bagging_freq": 1,
            "lambda_l2": log_uniform(0.001, 10),
        }


def tuned(x: Array, y: Array, classes: int) -> lightgbm.Booster:
    task: Settings = {"objective": "multiclass", "num_class": classes}
    if classes <= 2:
        task = {"objective": "binary" if classes else "regression"}
    splitter = (StratifiedKFold if classes else KFold)(5, shuffle=True, random_state=0)
    folds = list(splitter.split(x, y))[: 1 if len(y) > 5000 else 5]

    def trial(candidate: Settings) -> tuple[float, int, Settings]:
        settings = candidate | task | {"verbosity": -1, "seed": 0}
        history = lightgbm.cv(
            settings | {"num_threads": 1},
            lightgbm.Dataset(x, y),
            MOST_TREES,
            folds=folds,
            callbacks=[lightgbm.early_stopping(PATIENCE, verbose=False)],
        )
        losses = np.asarray(next(values for key, values in history.items() if key.endswith("mean")))
        return losses[-1], len(losses), settings

    # On small data, a trial on each core is quicker than all cores on each tree.
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        _, trees, best = min(pool.map(trial, candidates()), key=lambda done: done[0])
    return lightgbm.train(best, lightgbm.Dataset(x, y), trees)


def main(mode: str, task: str, train_path: str, test_path: str) -> None:
    train, test = (np.loadtxt(path, delimiter=",", skiprows=1) for path in (train_path, test_path))
    x, y = train[:, :-1], train[:, -1]
    labels = np.unique(y) if task == "classes" else np.empty(0)
    if len(labels):
        y = np.searchsorted(labels, y).astype(np.float64)
    start = time.perf_counter()
    if mode == "tuned":
        model = tuned(x, y, len(labels))
    elif len(labels):
        model = HistGradientBoostingClassifier(random_state=0).fit(x, y)
    else:
        model = HistGradientBoostingRegressor(random_state=0).fit(x, y)
    print("fit:", time.perf_counter() - start)
    values = np.asarray(model.predict(test[:, :-1]))
    if len(labels):
        chosen = values.argmax(axis=1) if values.ndim == 2 else np.rint(values).astype(int)
        print("error:", np.mean(labels[chosen] != test[:, -1]))
    else:
        print("error:", np.sqrt(np.mean((values - test[:, -1]) ** 2)))


if __name__ == "__main__":
    main(*sys.argv[1:])
