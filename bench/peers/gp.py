"""Learns a Gaussian process with a scale for each column. Arguments: PEER TRAIN.csv [RESTARTS].

Both peers standardise, and start where Gramian's first climb does.
"""

import sys
import time
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

Array: TypeAlias = NDArray[np.float64]

LEAST_NOISE = 1e-8
TOLERANCE = 1e-3


def scikit_learn(x: Array, y: Array, restarts: int) -> tuple[float, float]:
    from sklearn.gaussian_process import GaussianProcessRegressor
    from sklearn.gaussian_process.kernels import RBF, ConstantKernel, WhiteKernel

    lengths = np.full(x.shape[1], np.sqrt(x.shape[1]))
    kernel = ConstantKernel() * RBF(lengths) + WhiteKernel(0.1, (LEAST_NOISE, 10))
    process = GaussianProcessRegressor(kernel, n_restarts_optimizer=restarts, random_state=0)
    start = time.perf_counter()
    process.fit(x, y)
    return process.log_marginal_likelihood_value_, time.perf_counter() - start


def gpytorch_exact(x: Array, y: Array) -> tuple[float, float]:
    import gpytorch
    import torch

    torch.set_default_dtype(torch.float64)
    inputs, targets = torch.tensor(x), torch.tensor(y)
    kernel = gpytorch.kernels.ScaleKernel(gpytorch.kernels.RBFKernel(ard_num_dims=x.shape[1]))
    kernel.outputscale = 1.0
    kernel.base_kernel.lengthscale = float(np.sqrt(x.shape[1]))
    noise = gpytorch.likelihoods.GaussianLikelihood(
        noise_constraint=gpytorch.constraints.GreaterThan(LEAST_NOISE)
    )
    noise.noise = 0.1
    search = torch.optim.LBFGS(
        [*kernel.parameters(), *noise.parameters()],
        max_iter=200,
        tolerance_change=TOLERANCE,
        line_search_fn="strong_wolfe",
    )

    def loss() -> torch.Tensor:
        search.zero_grad()
        prior = gpytorch.distributions.MultivariateNormal(torch.zeros(len(y)), kernel(inputs))
        value: torch.Tensor = -noise(prior).log_prob(targets)
        value.backward()
        return value

    # Its default beyond 800 rows only estimates the likelihood.
    with gpytorch.settings.max_cholesky_size(len(y)):
        start = time.perf_counter()
        search.step(loss)
        seconds = time.perf_counter() - start
        return -loss().item(), seconds


def main(peer: str, path: str, restarts: str = "0") -> None:
    table = np.loadtxt(path, delimiter=",", skiprows=1)
    spreads = table.std(axis=0)
    table = (table - table.mean(axis=0)) / np.where(spreads > 0, spreads, 1)
    x, y = table[:, :-1], table[:, -1]
    likelihood, seconds = (
        gpytorch_exact(x, y) if peer == "gpytorch" else scikit_learn(x, y, int(restarts))
    )
    print("likelihood:", likelihood)
    print("fit:", seconds)


if __name__ == "__main__":
    main(*sys.argv[1:])
