"""Estimators with the defaults and options of the command line."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Literal, overload

import numpy as np
from numpy.typing import NDArray
from sklearn.base import ClassifierMixin, RegressorMixin
from sklearn.utils import assert_all_finite
from sklearn.utils.metaestimators import available_if
from sklearn.utils.multiclass import check_classification_targets
from sklearn.utils.validation import check_is_fitted

from gramian._calls import call
from gramian._estimator import Estimator
from gramian._jvm import Java, java, path_of
from gramian._labels import classes_of, targets_of, text_of
from gramian._options import Candidates
from gramian._sources import Target
from gramian._vectors import Data, Floats, strings


@dataclass(kw_only=True, eq=False, repr=False)
class Classifier(ClassifierMixin, Estimator):
    """Learns classes from arrays, sparse matrices, data frames, texts or graphs.

    Each parameter is the flag of `gramian train` or `gramian tune` with that name, and None leaves
    it to the data. With `tune=True`, a list for `C` or `nu` gives the candidates.

    Args:
        kernel: In Gramian's kernel language, such as "gaussian(gamma=0.5)" or "linear()[a, b]".
        learner: "svc", "nu-svc", "ridge-classifier", "perceptron" or "one-class".
    """

    probability: bool = False
    class_weight: Mapping[Any, float] | str | None = None
    positive: object = None
    threshold: float | str | None = None
    multiclass: str | None = None
    rate: float | None = None
    epochs: int | None = None
    average: bool = False

    _flags = (
        *Estimator._flags,
        *("probability", "class_weight", "threshold", "multiclass", "rate", "epochs", "average"),
    )
    _learners = ("svc", "nu-svc", "ridge-classifier", "perceptron", "one-class")

    if TYPE_CHECKING:
        # Fitted attributes, which must not become parameters.
        _names: list[str] = field(init=False)
        _calibrated: bool = field(init=False)

    def fit(
        self, X: Data, y: Data = None, sample_weight: Data = None, groups: Data = None
    ) -> "Classifier":
        """Fits the preprocessing and the machines. Rows with equal `groups` share any fold."""
        self._fit(X, y, sample_weight, groups)
        if self.learner_ != "one-class":
            given = np.unique(targets_of(np.asarray(y).ravel()))
            # To a model, spaces around a class are no part of its name.
            cells = java("data.internal.cell.Cells")
            names = call(lambda _: [str(cells.tidied(text_of(label))) for label in given])
            kept = sorted(names.index(name) for name in self._names)
            self.classes_, self._names = given[kept], [names[position] for position in kept]
        return self

    def predict(self, X: Data) -> NDArray[Any]:
        """Returns each row's class, or None for one that was skipped."""
        positions = self._predict(X, lambda found: np.array(found.labels(strings(self._names))))
        labels: NDArray[Any] = self.classes_[positions]
        return np.where(positions < 0, np.array(None), labels) if positions.min() < 0 else labels

    def decision_function(self, X: Data) -> Floats:
        """Returns the score of the later of two classes, or else of each class."""
        scores = self._by_class(X, "scores")
        return scores[:, 1] if len(self.classes_) == 2 else scores

    def _has_probabilities(self) -> bool:
        return bool(self.probability)

    @available_if(_has_probabilities)
    def predict_proba(self, X: Data) -> Floats:
        """Returns the probability of each class, in the order of `classes_`."""
        check_is_fitted(self)
        if not self._calibrated:
            raise ValueError("this model was fitted with probability=False. Fit it again.")
        return self._by_class(X, "probabilities")

    def predict_set(self, X: Data) -> NDArray[np.bool_]:
        """Says of each class whether it is plausible for each row. It needs `coverage`."""
        self._require_coverage()
        return self._by_class(X, "plausible")

    def _by_class(self, X: Data, method: str) -> NDArray[Any]:
        return self._predict(
            X,
            lambda found: np.column_stack(
                [np.array(getattr(found, method)(name)) for name in self._names]
            ),
        )

    def _as_target(self, name: str, y: NDArray[Any]) -> Target:
        assert_all_finite(y, input_name="y")
        check_classification_targets(y)
        classes, positions = np.unique(y, return_inverse=True)
        return Target(name, positions, [text_of(label) for label in classes])

    def _prepared(self, trainer: Java, source: Java, target: str) -> tuple[Java, Java]:
        if self.positive is not None:
            trainer = trainer.positive(text_of(self.positive))
        if isinstance(self.class_weight, Mapping):
            weights = java("java.util.LinkedHashMap")()
            for label, weight in self.class_weight.items():
                weights.put(text_of(label), float(weight))
            trainer = trainer.classWeight(weights)
        if self.learner == "one-class":
            return trainer, source
        return trainer, source.type(target, java("data.ColumnType").CATEGORY)

    def _take(self, model: Java) -> None:
        names = [str(name) for name in model.classes()]
        classes = classes_of(names)
        order = np.argsort(classes)
        self.classes_ = classes[order]
        self._names = [names[position] for position in order]
        self._calibrated = bool(model.calibrated())
        super()._take(model)


@dataclass(kw_only=True, eq=False, repr=False)
class Regressor(RegressorMixin, Estimator):
    """Learns a number from arrays, sparse matrices, data frames, texts or graphs.

    Each parameter is the flag of `gramian train` or `gramian tune` with that name, and None leaves
    it to the data. With `tune=True`, a list for `C`, `epsilon` or `nu` gives the candidates.

    Args:
        kernel: In Gramian's kernel language, such as "gaussian(gamma=0.5)" or "linear()[a, b]".
        learner: "svr", "nu-svr", "ridge" or "gp".
    """

    epsilon: Candidates = None
    noise: float | None = None

    _flags = (*Estimator._flags, "epsilon", "noise")
    _learners = ("svr", "nu-svr", "ridge", "gp")

    def fit(self, X: Data, y: Data, sample_weight: Data = None, groups: Data = None) -> "Regressor":
        """Fits the preprocessing and the machine. Rows with equal `groups` share any fold."""
        self._fit(X, y, sample_weight, groups)
        return self

    @overload
    def predict(self, X: Data, return_std: Literal[False] = False) -> Floats: ...

    @overload
    def predict(self, X: Data, return_std: Literal[True]) -> tuple[Floats, Floats]: ...

    def predict(self, X: Data, return_std: bool = False) -> Floats | tuple[Floats, Floats]:
        """Returns each row's number, or NaN for one that was skipped.

        Args:
            return_std: Under `learner="gp"`, adds the standard deviation of a new observation.
        """
        if not return_std:
            return self._predict(X, lambda found: np.array(found.values()))
        check_is_fitted(self)
        if self.learner_ != "gp":
            raise ValueError('only learner="gp" gives an sd. For any other, fit with a coverage.')
        return self._predict(X, lambda found: (np.array(found.values()), np.array(found.sds())))

    def predict_interval(self, X: Data) -> Floats:
        """Returns the lower and the upper end for each row. It needs `coverage`."""
        self._require_coverage()
        return self._predict(
            X, lambda found: np.column_stack([np.array(found.lowers()), np.array(found.uppers())])
        )

    def _as_target(self, name: str, y: NDArray[Any]) -> Target:
        return Target(name, y.astype(np.float64))

    def _prepared(self, trainer: Java, source: Java, target: str) -> tuple[Java, Java]:
        return trainer.regression(), source


def load(path: str | os.PathLike[str]) -> Classifier | Regressor:
    """Reads a model file, of Gramian's or of LIBSVM's."""
    model = call(lambda _: java("pipeline.Model").load(path_of(path)))
    estimator = Classifier(probability=bool(model.calibrated())) if model.classes() else Regressor()
    estimator._take(model)
    return estimator
