"""Times warm fits from Python, in turns with Java's own in the same JVM.

Arguments: the training file, C, gamma, and for regression epsilon. It prints "name: number" lines.
"""

import sys
import time
import warnings
from collections.abc import Callable
from typing import Any

import numpy as np
from sklearn.base import clone

import gramian
from gramian._calls import call
from gramian._jvm import java, path_of
from libsvm_files import load

WARM_UP_SECONDS = 8
TIMED_SECONDS = 20
LEAST_TURNS = 3
CHECKED_ROWS = 2000


def time_in_turns(fits: dict[str, Callable[[], Any]]) -> dict[str, Any]:
    """Returns the last result of each."""
    start = time.perf_counter()
    while time.perf_counter() - start < WARM_UP_SECONDS:
        results = {name: fit() for name, fit in fits.items()}
    start, turns = time.perf_counter(), 0
    while turns < LEAST_TURNS or time.perf_counter() - start < TIMED_SECONDS:
        turns += 1
        for name, fit in fits.items():
            before = time.perf_counter()
            results[name] = fit()
            print(f"{name}: {time.perf_counter() - before}", flush=True)
    return results


def main(path: str, cost: str, gamma: str, *epsilon: str) -> None:
    rows, targets = load(path)
    # Users keep data sparse only if most of it is zero.
    dense = rows.nnz > rows.shape[0] * rows.shape[1] / 4
    usual = rows.toarray() if dense else rows
    print("dense:", int(dense))
    kernel = f"gaussian(gamma={gamma})"
    data = call(
        lambda _: java("pipeline.Dataset").read(java("pipeline.DataSource").of(path_of(path)))
    )
    trainer = java("pipeline.Trainer").defaults().kernel(kernel).c(float(cost))
    trainer = trainer.resources(java("Resources").defaults().memory(4 << 30))
    trainer = trainer.set("learner", "svr").epsilon(float(epsilon[0])) if epsilon else trainer
    numbers: dict[str, Any] = {"C": float(cost)} | (
        {"epsilon": float(epsilon[0])} if epsilon else {}
    )
    stand_in = (gramian.SVR if epsilon else gramian.SVC)(
        gamma=float(gamma), cache_size=4096, **numbers
    )
    own = (gramian.Regressor if epsilon else gramian.Classifier)(
        kernel=kernel, scale="none", memory="4g", **numbers
    )
    warnings.simplefilter("ignore", gramian.GramianWarning)
    results = time_in_turns(
        {
            "java": lambda: (trainer if epsilon else trainer.set("learner", "svc")).fit(data),
            "stand-in": lambda: stand_in.fit(usual, targets),
            "own": lambda: own.fit(rows, targets),
        }
        | ({"table": lambda: clone(own).fit(usual, targets)} if dense else {})
    )
    answers = results["java"].predict(data, java("Resources").defaults()).subList(0, CHECKED_ROWS)
    expected = [float(str(answer)) for answer in answers]
    for model in (stand_in, own):
        agree = np.isclose(model.predict(rows[:CHECKED_ROWS]), expected, rtol=0, atol=0.01)
        if agree.mean() < 0.998:
            sys.exit(f"{model} agrees with Java on only {agree.mean():.1%} of the rows")


main(*sys.argv[1:])
