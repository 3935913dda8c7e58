"""What the stand-ins for scikit-learn's classes share: LIBSVM's machines, on Gramian's engine."""

import os
from collections.abc import Callable
from dataclasses import dataclass
from numbers import Integral, Real
from typing import Any, ClassVar, TypeVar

import jpype
import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from sklearn.base import BaseEstimator
from sklearn.utils import Tags, check_array, check_scalar
from sklearn.utils.validation import check_is_fitted, validate_data

from gramian import _labels
from gramian._calls import call, warn_of_stop
from gramian._jvm import Java, java, path_of
from gramian._vectors import Data, Floats, doubles, ints, kernel_rows, vectors

Self = TypeVar("Self", bound="Machine")

_KERNELS = {
    "linear": "LINEAR",
    "poly": "POLYNOMIAL",
    "rbf": "RBF",
    "sigmoid": "SIGMOID",
    "precomputed": "PRECOMPUTED",
}


class _Packed:
    """Java's copy of the fitted attributes. A pickle leaves it out."""

    machines: Java = None

    def __reduce__(self) -> tuple[type["_Packed"], tuple[()]]:
        return _Packed, ()


@dataclass(kw_only=True, eq=False, repr=False)
class Machine(BaseEstimator):
    kernel: str | Callable[[Data, Data], Data] = "rbf"
    degree: int = 3
    gamma: float | str = "scale"
    coef0: float = 0.0
    tol: float = 1e-3
    shrinking: bool = True
    cache_size: float = 200
    verbose: bool | int = False
    max_iter: int = -1

    _type: ClassVar[str]

    def __sklearn_tags__(self) -> Tags:
        tags = super().__sklearn_tags__()
        tags.input_tags.pairwise = self.kernel == "precomputed"
        tags.input_tags.sparse = self.kernel != "precomputed"
        return tags

    def __sklearn_is_fitted__(self) -> bool:
        return hasattr(self, "support_")

    @property
    def coef_(self) -> Data:
        """The weights of the features in each machine, under the linear kernel."""
        if self.kernel != "linear":
            raise AttributeError("coef_ is only available when using a linear kernel")
        check_is_fitted(self)
        weights = self._coefficients_by_machine() @ self.support_vectors_
        # A change to them would change no prediction.
        (weights.data if sparse.issparse(weights) else weights).flags.writeable = False
        return weights

    @property
    def _precomputed(self) -> bool:
        return bool(self._kernel == "precomputed")

    @property
    def _sign(self) -> int:
        # LIBSVM's machine of two classes speaks for the earlier one, and scikit-learn's the later.
        return -1 if len(self.n_support_) == 2 else 1

    def _coefficients_by_machine(self) -> Data:
        return self.dual_coef_

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes a model file, which `gramian.load` and the command line read."""
        check_is_fitted(self)
        if self._training is not None:
            raise ValueError("a model file cannot hold a Python function. Pickle this model.")
        # As in LIBSVM's files, the indices of sparse rows count from 1.
        first_index = int(sparse.issparse(self.support_vectors_))
        call(lambda _: self._machines(first_index).save(path_of(path), self._known()))

    def _validated(self, X: Data, y: Data = "no_validation", reset: bool = True) -> Any:
        if callable(self.kernel):
            return X if isinstance(y, str) else (X, y)
        if self.kernel == "precomputed" and sparse.issparse(X):
            raise TypeError("Sparse precomputed kernels are not supported.")
        return validate_data(self, X, y, reset=reset, accept_sparse="csr", dtype=np.float64)

    def _fit(self: Self, X: Data, targets: Floats, weights: Floats, target_name: str) -> Self:
        """Takes a factor on C for each row. Those with none take no part."""
        # A fit that fails must not leave the old machines under the new kernel.
        self.__dict__.pop("support_", None)
        self._check_parameters()
        self._training = X if callable(self.kernel) else None
        matrix = self._matrix(X)
        self._kernel: str = "precomputed" if callable(self.kernel) else self.kernel
        if self._precomputed and matrix.shape[0] != matrix.shape[1]:
            raise ValueError(f"Precomputed matrix must be a square matrix. It is {matrix.shape}.")
        self._gamma = self._settled_gamma(matrix)
        self._degree, self._coef0 = int(self.degree), float(self.coef0)
        kept = np.flatnonzero(weights > 0)

        trained = call(
            lambda listener: java("python.Machines").fit(
                self._settings(),
                self._rows(matrix),
                ints(kept),
                doubles(targets[kept]),
                doubles(weights[kept]),
                listener,
            ),
            print if self.verbose else lambda note: None,
        )
        self._take(trained, matrix, kept)
        self._target_name = target_name
        self._means = None if self._precomputed or sparse.issparse(X) else X.mean(axis=0)
        self.shape_fit_ = X.shape if hasattr(X, "shape") else (len(X),)
        if self.fit_status_:
            warn_of_stop(self._stop, self._gap, "Scale the data, or raise max_iter or tol.")
        return self

    def _take(self, trained: Java, matrix: Data, kept: NDArray[np.intp]) -> None:
        model, report = trained.model(), trained.report()
        self.support_ = kept[np.array(trained.rows(), dtype=np.intp)].astype(np.int32)
        self.support_vectors_ = np.empty((0, 0)) if self._precomputed else matrix[self.support_]
        self.n_support_ = np.array(list(model.counts()) or [len(self.support_)], dtype=np.int32)
        coefficients = self._sign * np.array([np.array(row) for row in model.coefficients()])
        self.dual_coef_ = type(matrix)(coefficients) if sparse.issparse(matrix) else coefficients
        self.intercept_ = -self._sign * np.array(model.rho())
        self._sigmoids = np.array(model.probabilities().a()), np.array(model.probabilities().b())
        steps = np.maximum(1, np.array(trained.steps()))
        self.n_iter_ = steps if len(self.n_support_) > 1 else int(steps[0])
        self._stop, self._gap = str(report.stop()), float(report.gap())
        self._rows_fitted = len(kept)
        self.fit_status_ = int(not report.converged())
        self._packed = _Packed()

    def _check_parameters(self) -> None:
        if not callable(self.kernel) and self.kernel not in list(_KERNELS):
            raise ValueError(
                f"kernel must be a function or one of {', '.join(_KERNELS)}, not {self.kernel!r}. "
                "For Gramian's kernel language, use Classifier or Regressor."
            )
        if self.gamma not in ("scale", "auto"):
            if isinstance(self.gamma, str):
                raise ValueError(f'gamma must be "scale", "auto" or a number, not {self.gamma!r}.')
            check_scalar(self.gamma, "gamma", Real, min_val=0)
        check_scalar(self.degree, "degree", Integral, min_val=0)
        check_scalar(self.max_iter, "max_iter", Integral, min_val=-1)
        check_scalar(self.cache_size, "cache_size", Real, min_val=0, include_boundaries="neither")

    def _settled_gamma(self, X: Data) -> float:
        if not isinstance(self.gamma, str):
            return float(self.gamma)
        if self.gamma == "auto" or self._precomputed:
            return float(1 / X.shape[1])
        variance = X.multiply(X).mean() - X.mean() ** 2 if sparse.issparse(X) else X.var()
        return float(1 / (X.shape[1] * variance)) if variance != 0 else 1.0

    def _settings(self) -> Java:
        steps = java("java.util.OptionalLong")
        probability, seed = self._calibration()
        return java("data.internal.libsvm.LibsvmSettings")(
            self._java_type(),
            self._java_kernel(),
            float(getattr(self, "C", 1)),
            float(getattr(self, "nu", 0.5)),
            float(getattr(self, "epsilon", 0)),
            float(self.tol),
            float(self.cache_size),
            java("java.util.Map").of(),
            probability,
            seed,
            steps.empty() if self.max_iter == -1 else steps.of(int(self.max_iter)),
        )

    def _calibration(self) -> tuple[bool, int]:
        """Returns whether to fit probabilities, and the seed of their folds."""
        return False, 0

    def _class_name(self, label: int) -> str:
        return str(label)

    def _java_type(self) -> Java:
        return java("data.internal.libsvm.SvmType").valueOf(self._type)

    def _java_kernel(self) -> Java:
        kernels = java("data.internal.libsvm.LibsvmKernel")
        kind = kernels.Type.valueOf(_KERNELS[self._kernel])
        return kernels(kind, self._degree, self._gamma, self._coef0)

    def _matrix(self, X: Data) -> Data:
        if not callable(self.kernel):
            return X
        values = self.kernel(X, self._training)
        return check_array(values.toarray() if sparse.issparse(values) else values)

    def _rows(self, matrix: Data) -> Java:
        return kernel_rows(matrix) if self._precomputed else vectors(matrix)

    def _machines(self, first_index: int = 0) -> Java:
        dense = sparse.csr_array(self.dual_coef_).toarray()
        return java("python.Machines")(
            self._java_type(),
            self._java_kernel(),
            ints(self.n_support_ if len(self.n_support_) > 1 else []),
            vectors(self.support_[:, None] + 1)
            if self._precomputed
            else vectors(self.support_vectors_, first_index),
            jpype.JDouble[:, :]([doubles(self._sign * row) for row in dense]),
            doubles(-self._sign * self.intercept_),
            *map(doubles, self._sigmoids),
        )

    def _known(self) -> Java:
        titles = getattr(self, "feature_names_in_", None)
        means = java("java.util.LinkedHashMap")()
        for position, mean in enumerate([] if self._means is None else self._means):
            means.put(str(position + 1) if titles is None else titles[position], float(mean))
        target = self._target_name
        if target and self._means is None:
            target = "label"
        elif target and titles is None:
            target = str(len(means) + 1)
        settings = java("java.util.LinkedHashMap")()
        for name in ("C", "nu", "epsilon"):
            if hasattr(self, name):
                settings.put(name, _labels.text_of(getattr(self, name)))
        settings.put("tolerance", str(self.tol))
        settings.put("scale", "none")
        return java("data.internal.libsvm.LibsvmImport").Known(
            means,
            titles is not None or self._means is None,
            target,
            self._class_name,
            bool(getattr(self, "break_ties", False)),
            settings,
            java("model.FitReport").Stop.valueOf(self._stop),
            self._gap,
            self._rows_fitted,
        )

    def _ask(self, X: Data, question: Callable[[Java, Java], Java]) -> Floats:
        """Returns a row of numbers for each row. The question takes the machines and the rows."""
        check_is_fitted(self)
        matrix = self._matrix(self._validated(X, reset=False))
        if self._precomputed and matrix.shape[1] != self.shape_fit_[0]:
            raise ValueError(
                f"X.shape[1] = {matrix.shape[1]} should be equal to {self.shape_fit_[0]}, "
                "the number of samples at training time"
            )

        def answer(_: Java) -> Floats:
            if self._packed.machines is None:
                self._packed.machines = self._machines()
            return np.array(question(self._packed.machines, self._rows(matrix)))

        return call(answer).reshape(matrix.shape[0], -1)

    def _predictions(self, X: Data) -> Floats:
        return self._ask(X, lambda machines, rows: machines.predictions(rows)).ravel()

    def _values(self, X: Data) -> Floats:
        return self._ask(X, lambda machines, rows: machines.values(rows)) * self._sign
