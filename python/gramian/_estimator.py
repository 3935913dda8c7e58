"""What `Classifier` and `Regressor` share."""

import os
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, ClassVar, TypeVar

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from sklearn.base import BaseEstimator
from sklearn.utils import Tags, column_or_1d
from sklearn.utils.validation import check_is_fitted

from gramian import _explanations
from gramian._calls import call, warn, warn_of_stop
from gramian._explanations import Importance, Reasons, Report, Weight
from gramian._graphs import Labelling
from gramian._jvm import Java, java
from gramian._labels import target_name, targets_of, title_of
from gramian._model import Model
from gramian._options import Options, reads_edge_labels, reads_matrix
from gramian._sources import Rows, Target
from gramian._tables import column
from gramian._vectors import Data, Floats, doubles
from gramian._weights import row_weights

T = TypeVar("T")


@dataclass(kw_only=True, eq=False, repr=False)
class Estimator(Options, BaseEstimator):
    _learners: ClassVar[tuple[str, ...]]

    def __sklearn_tags__(self) -> Tags:
        tags = super().__sklearn_tags__()
        tags.input_tags.pairwise = reads_matrix(self.kernel)
        tags.input_tags.sparse = tags.input_tags.allow_nan = not reads_matrix(self.kernel)
        tags.input_tags.string = True
        return tags

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes a model file, which `gramian.load` and the command line read."""
        check_is_fitted(self)
        self._model.save(path)

    def novelty(self, X: Data) -> Floats:
        """Returns how unlike the training rows each row is, from 0 to 1. It needs `coverage`."""
        self._require_coverage()
        return self._predict(X, lambda found: np.array(found.novelties()))

    def reasons(self, X: Data, influences: int = 5) -> list[Reasons]:
        """Shares each row's score out among its columns, letters or nodes.

        Args:
            influences: How many of the training examples that weigh most to list.
        """

        def explain(model: Java, source: Java, resources: Java) -> list[Reasons]:
            found = java("java.util.ArrayList")()
            model.explain().reasons(source, int(influences), resources, found.add)
            return [_explanations.reasons_of(one) for one in found]

        return self._use(X, None, explain)

    def importance(self, X: Data, y: Data) -> list[Importance]:
        """Returns what shuffling each column among these rows does, the most first."""
        return self._use(
            X,
            y,
            lambda model, source, resources: [
                _explanations.importance_of(one)
                for one in model.explain().importance(source, resources)
            ],
        )

    def weights(self, most: int = 20) -> list[Weight]:
        """Returns the highest and the lowest weights of the kernel's explicit features."""
        check_is_fitted(self)
        return call(
            lambda _: [
                _explanations.weight_of(one)
                for one in self._model.in_java().explain().weights(int(most))
            ]
        )

    def report(self, X: Data, y: Data) -> Report:
        """Returns a page on how well the model predicts these rows, and on what it has learned."""

        def write(model: Java, source: Java, resources: Java) -> Report:
            page = java("java.io.ByteArrayOutputStream")()
            model.writeReport(source, resources, page)
            return Report(bytes(memoryview(page.toByteArray())).decode())

        return self._use(X, y, write)

    def _as_target(self, name: str, y: NDArray[Any]) -> Target:
        raise NotImplementedError

    def _prepared(self, trainer: Java, source: Java, target: str) -> tuple[Java, Java]:
        """Returns the trainer and the source, settled for this kind of target."""
        raise NotImplementedError

    def _target(self, y: Data, rows: Rows, name: str) -> Target:
        if y is None:
            raise ValueError(
                f"{type(self).__name__} requires y to be passed, but the target y is None"
            )
        values = targets_of(y)
        if len(values) != len(rows):
            raise ValueError(f"X has {len(rows)} rows and y {len(values)}. Give one target a row.")
        return self._as_target(name, values)

    def _fit(self, X: Data, y: Data, sample_weight: Data, groups: Data) -> None:
        if self.learner is not None and self.learner not in self._learners:
            raise ValueError(
                f"the learner of a {type(self).__name__} is one of {', '.join(self._learners)}, "
                f"not {self.learner!r}."
            )
        rows = Rows.of(_without_target(X, y), numbers_only=reads_matrix(self.kernel))
        target = None
        if y is not None or self.learner != "one-class":
            name = target_name(y, rows.titles) if rows.titles else str(rows.width + 1)
            target = self._target(y, rows, name)
        weights = None if sample_weight is None else row_weights(sample_weight, len(rows))
        notes: list[str] = []

        def hear(note: str) -> None:
            notes.append(note)
            if self.verbose:
                print(note)

        def train(listener: Java) -> Java:
            source, target_column = self._training_source(rows, target)
            source = self._with_roles(source, rows)
            if weights is not None:
                source = source.weights(doubles(weights))
            if groups is not None:
                cells = column(column_or_1d(groups).astype(object), self._labelling())
                source = source.groups(java("java.util.Arrays").asList(cells))
            trainer, search = self._trainer(listener)
            trainer, source = self._prepared(trainer, source, target_column)
            if self.warm_start and hasattr(self, "_model"):
                trainer = trainer.warmStart(self._model.in_java())
            data = java("pipeline.Dataset").read(source)
            return trainer.fit(data) if search is None else trainer.tune(data, search).model()

        model = call(train, hear)
        if not model.report().converged() and not model.supportVectors():
            raise ValueError("the time ran out before there was any result. Raise time_limit.")
        self._take(model)
        self.notes_ = notes
        self.n_features_in_ = rows.width
        self.__dict__.pop("feature_names_in_", None)
        if rows.titles:
            self.feature_names_in_ = np.array(rows.titles, dtype=object)

    def _training_source(self, rows: Rows, target: Target | None) -> tuple[Java, str]:
        """Returns the source, and what it calls the target."""
        if reads_matrix(self.kernel) or sparse.issparse(rows.matrix):
            return rows.as_vectors(target, None if reads_matrix(self.kernel) else 1), "label"
        if rows.table is None:
            return rows.as_arrays(target), str(rows.width + 1)
        graphs = rows.table.graphs()
        labelling = self._labelling().settled(graphs) if graphs else self._labelling()
        if reads_edge_labels(self.kernel):
            labelling.require_edge_labels(graphs)
        source = rows.as_columns(list(rows.table.columns), target, labelling)
        source = source if rows.titles else source.noHeader()
        return labelling.named_in(source) if graphs else source, target.name if target else ""

    def _take(self, model: Java) -> None:
        """Sets the attributes that a model file has too."""
        report, explanation = model.report(), model.explain()
        self._model = Model(model)
        self.learner_ = str(model.learnerName())
        self.kernel_ = str(model.kernel())
        self.settings_ = {
            str(flag).replace("-", "_"): str(text) for flag, text in model.settings().items()
        }
        self.columns_ = [] if model.takesVectors() else [str(name) for name in model.columns()]
        width, target = int(model.width().orElse(0)), str(model.target())
        self._positions = [name for name in map(str, range(1, width + 1)) if name != target]
        self.n_support_vectors_ = int(model.supportVectors())
        self.kernel_weights_ = {
            str(kernel): float(weight)
            for kernel, weight in zip(
                explanation.mixedKernels(), report.kernelWeights(), strict=False
            )
        }
        self.trials_ = [_explanations.trial_of(one) for one in explanation.trials()]
        self.converged_ = bool(report.converged())
        if not self.converged_:
            warn_of_stop(str(report.stop()), report.gap(), "Its results may be poor.")

    def _require_coverage(self) -> None:
        check_is_fitted(self)
        if "coverage" not in self.settings_:
            raise ValueError("this needs a model that was fitted with a coverage, such as 0.9.")

    def _predict(self, X: Data, read: Callable[[Java], T]) -> T:
        """Returns what a function reads from the predictions."""

        def predict(model: Java, source: Java, resources: Java) -> T:
            found = model.predict(java("pipeline.Dataset").read(source), resources)
            return read(java("python.Predictions")(found))

        return self._use(X, None, predict)

    def _use(self, X: Data, y: Data, work: Callable[[Java, Java, Java], T]) -> T:
        """Returns what a function makes of the model, a source of these rows and resources."""
        check_is_fitted(self)
        rows = Rows.of(X, numbers_only=not self.columns_)
        names = self._names_for(rows, is_frame=hasattr(X, "columns"))
        target = None if y is None else self._target(y, rows, target_name(y, names))

        def use(listener: Java) -> T:
            model = self._model.in_java()
            if model.takesVectors():
                first_index = None if reads_matrix(self.kernel_) else int(model.firstIndex())
                source = rows.as_vectors(target, first_index)
            else:
                source = rows.as_columns(names, target, self._labelling_for(rows))
            source = source.skipBadRows() if self.skip_bad_rows else source
            return work(model, source, self._resources(listener))

        # A gap is no cause for alarm where training had gaps too.
        return call(use, lambda note: None if note.endswith("gap is a feature.") else warn(note))

    def _names_for(self, rows: Rows, is_frame: bool) -> list[str]:
        """Returns what the model calls each column of new rows."""
        if is_frame and rows.titles and not self._positions:
            return rows.titles
        names = self._positions or list(getattr(self, "feature_names_in_", self.columns_))
        # A file does not say in which order the columns stood.
        if len(names) > 1 and not self._positions and not hasattr(self, "feature_names_in_"):
            raise ValueError(f"this model needs a data frame with {', '.join(names)}.")
        expected = len(names) or getattr(self, "n_features_in_", rows.width)
        if rows.width != expected:
            raise ValueError(
                f"X has {rows.width} features, but {type(self).__name__} is expecting {expected} "
                "features as input. Give a row of them for each example."
            )
        if len(names) > 1 and not self._positions:
            warn("X has no names, so its columns are taken to be in the order of training.")
        return names

    def _labelling_for(self, rows: Rows) -> Labelling:
        own, numbers = self._labelling(), self.settings_.get("node_numbers")
        known = Labelling(
            self.settings_.get("node_attribute", own.node),
            self.settings_.get("edge_attribute", own.edge),
            numbers.split(",") if numbers else [],
        )
        graphs = rows.table.graphs() if rows.table else []
        return known.for_new(graphs) if graphs else known


def _without_target(X: Data, y: Data) -> Data:
    """Leaves out a column that has the name and the values of the target."""
    titles, own = list(getattr(X, "columns", [])), title_of(y)
    if own is None or titles.count(own) != 1:
        return X
    same = np.array_equal(np.asarray(X[own]).astype(str), np.asarray(y).ravel().astype(str))
    return X[[title for title in titles if title != own]] if same else X
