"""Stand-ins for scikit-learn's support vector machines."""

from dataclasses import dataclass
from itertools import combinations
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from sklearn.base import ClassifierMixin, OutlierMixin, RegressorMixin
from sklearn.utils import check_consistent_length, check_random_state, column_or_1d
from sklearn.utils.class_weight import compute_class_weight
from sklearn.utils.metaestimators import available_if
from sklearn.utils.multiclass import check_classification_targets

from gramian._calls import warn
from gramian._labels import target_name, text_of
from gramian._machines import Machine
from gramian._vectors import Data, Floats
from gramian._weights import row_weights

AnyClassifier = TypeVar("AnyClassifier", bound="_Classifier")
AnyRegressor = TypeVar("AnyRegressor", bound="_Regressor")


def _validated_with_target(machine: Machine, X: Data, y: Data) -> tuple[Data, NDArray[Any], str]:
    rows, targets = machine._validated(X, y)
    check_consistent_length(rows, targets)
    name = target_name(y, list(getattr(machine, "feature_names_in_", [])))
    return rows, column_or_1d(targets, warn=True), name


@dataclass(kw_only=True, eq=False, repr=False)
class _Classifier(ClassifierMixin, Machine):
    probability: bool = False
    class_weight: dict[Any, float] | str | None = None
    decision_function_shape: str = "ovr"
    break_ties: bool = False
    random_state: int | np.random.RandomState | None = None

    def fit(self: AnyClassifier, X: Data, y: Data, sample_weight: Data = None) -> AnyClassifier:
        """Fits a machine for each pair of classes. A row of weight zero is as if absent."""
        if self.decision_function_shape not in ("ovr", "ovo"):
            raise ValueError('decision_function_shape must be "ovr" or "ovo".')
        X, y, name = _validated_with_target(self, X, y)
        check_classification_targets(y)
        classes, positions = np.unique(y, return_inverse=True)
        factors = compute_class_weight(self.class_weight, classes=classes, y=y)
        weights = row_weights(sample_weight, len(y))
        if self._type == "C_SVC":
            weights *= factors[positions]
        else:
            # Their size changes no optimum, but tiny ones would meet the tolerance at once.
            weights /= weights[weights > 0].mean()
            if self.class_weight is not None:
                warn("class_weight has no effect on NuSVC, as in scikit-learn. For that, use SVC.")
        present = np.bincount(positions[weights > 0], minlength=len(classes)) > 0
        if present.sum() < 2:
            raise ValueError(
                f"The number of classes has to be greater than one; got {present.sum()} class"
            )
        self._fit(X, np.cumsum(present, dtype=np.float64)[positions] - 1, weights, name)
        self.classes_, self.class_weight_ = classes[present], factors[present]
        self.probA_, self.probB_ = self._sigmoids
        return self

    def predict(self, X: Data) -> NDArray[Any]:
        """Returns the class with the most votes, for each row."""
        if self.break_ties and self.decision_function_shape == "ovo":
            raise ValueError("break_ties must be False when decision_function_shape is 'ovo'")
        if self.break_ties and len(getattr(self, "classes_", [])) > 2:
            positions = self.decision_function(X).argmax(axis=1)
        else:
            positions = self._predictions(X).astype(np.intp)
        return np.asarray(self.classes_[positions])

    def decision_function(self, X: Data) -> Floats:
        """Returns the score of the later of two classes, or else of each class or each pair."""
        if self.decision_function_shape == "ovr" and len(getattr(self, "classes_", [])) > 2:
            return self._ask(X, lambda machines, rows: machines.scores(rows))
        values = self._values(X)
        return values.ravel() if len(self.classes_) == 2 else values

    def _has_probabilities(self) -> bool:
        # scikit-learn has spelt its default "deprecated".
        return bool(self.probability) and not isinstance(self.probability, str)

    @available_if(_has_probabilities)
    def predict_proba(self, X: Data) -> Floats:
        """Returns the probability of each class, in the order of `classes_`."""
        if hasattr(self, "probA_") and not self.probA_.size:
            raise ValueError("this model was fitted with probability=False. Fit it again.")
        return self._ask(X, lambda machines, rows: machines.probabilities(rows))

    @available_if(_has_probabilities)
    def predict_log_proba(self, X: Data) -> Floats:
        """Returns the logarithms of those."""
        return np.asarray(np.log(self.predict_proba(X)))

    def _calibration(self) -> tuple[bool, int]:
        seed = check_random_state(self.random_state).randint(np.iinfo(np.int32).max)
        return self._has_probabilities(), int(seed)

    def _class_name(self, label: int) -> str:
        return text_of(self.classes_[label])

    def _coefficients_by_machine(self) -> Data:
        given = sparse.csr_array(self.dual_coef_).toarray()
        owners = np.repeat(np.arange(len(self.classes_)), self.n_support_)
        machines = sparse.vstack(
            [
                sparse.csr_array(
                    [given[later - 1] * (owners == one) + given[one] * (owners == later)]
                )
                for one, later in combinations(range(len(self.classes_)), 2)
            ]
        )
        return type(self.dual_coef_)(machines) if sparse.issparse(self.dual_coef_) else machines


@dataclass(kw_only=True, eq=False, repr=False)
class SVC(_Classifier):
    """Support vector classification, with the parameters and attributes of `sklearn.svm.SVC`."""

    C: float = 1.0

    _type = "C_SVC"


@dataclass(kw_only=True, eq=False, repr=False)
class NuSVC(_Classifier):
    """The same with ν in place of C, as `sklearn.svm.NuSVC`, which heeds no `class_weight`."""

    nu: float = 0.5

    _type = "NU_SVC"


@dataclass(kw_only=True, eq=False, repr=False)
class _Regressor(RegressorMixin, Machine):
    C: float = 1.0

    def fit(self: AnyRegressor, X: Data, y: Data, sample_weight: Data = None) -> AnyRegressor:
        """Fits the machine. A row of weight zero is as if absent."""
        X, y, name = _validated_with_target(self, X, y)
        return self._fit(X, y.astype(np.float64), row_weights(sample_weight, len(y)), name)

    def predict(self, X: Data) -> Floats:
        """Returns a number for each row."""
        return self._predictions(X)


@dataclass(kw_only=True, eq=False, repr=False)
class SVR(_Regressor):
    """Support vector regression, with the parameters and attributes of `sklearn.svm.SVR`."""

    epsilon: float = 0.1

    _type = "EPSILON_SVR"


@dataclass(kw_only=True, eq=False, repr=False)
class NuSVR(_Regressor):
    """The same with ν in place of ε, as `sklearn.svm.NuSVR`."""

    nu: float = 0.5

    _type = "NU_SVR"


@dataclass(kw_only=True, eq=False, repr=False)
class OneClassSVM(OutlierMixin, Machine):
    """Outlier detection, with the parameters and attributes of `sklearn.svm.OneClassSVM`."""

    nu: float = 0.5

    _type = "ONE_CLASS"

    def fit(self, X: Data, y: Data = None, sample_weight: Data = None) -> "OneClassSVM":
        """Learns where the rows lie. It takes no notice of `y`."""
        X = self._validated(X)
        rows = X.shape[0] if hasattr(X, "shape") else len(X)
        self._fit(X, np.zeros(rows), row_weights(sample_weight, rows), "")
        self.offset_ = -self.intercept_
        return self

    def predict(self, X: Data) -> NDArray[np.intp]:
        """Returns 1 for a usual row, and −1 for an outlier."""
        return self._predictions(X).astype(np.intp)

    def decision_function(self, X: Data) -> Floats:
        """Returns a score that is above zero for a usual row."""
        return self._values(X).ravel()

    def score_samples(self, X: Data) -> Floats:
        """Returns that score without its bias."""
        return np.asarray(self.decision_function(X) + self.offset_)
