"""Kernel machines for vectors, tables, text, sequences, trees and graphs, as in scikit-learn.

`SVC`, `NuSVC`, `SVR`, `NuSVR` and `OneClassSVM` stand in for scikit-learn's classes.
`Classifier` and `Regressor` have the defaults and options of Gramian's command line.
"""

from gramian._calls import GramianWarning
from gramian._estimators import Classifier, Regressor, load
from gramian._explanations import (
    Contribution,
    Importance,
    Influence,
    Reasons,
    Report,
    Trial,
    Weight,
)
from gramian._svm import SVC, SVR, NuSVC, NuSVR, OneClassSVM

__all__ = [
    "SVC",
    "SVR",
    "Classifier",
    "Contribution",
    "GramianWarning",
    "Importance",
    "Influence",
    "NuSVC",
    "NuSVR",
    "OneClassSVM",
    "Reasons",
    "Regressor",
    "Report",
    "Trial",
    "Weight",
    "load",
]
