import copy
import functools
import inspect
import pickle

import numpy as np
import pytest
import sklearn
from numpy.testing import assert_array_equal
from sklearn import svm
from sklearn.base import clone
from sklearn.ensemble import BaggingClassifier
from sklearn.model_selection import GridSearchCV, cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.utils.estimator_checks import check_estimator

import gramian

STAND_INS = ["SVC", "NuSVC", "SVR", "NuSVR", "OneClassSVM"]


@functools.cache
def failures(kind):
    results = check_estimator(kind(), on_fail=None, on_skip=None)
    assert len(results) > 40
    return {one["check_name"]: one["exception"] for one in results if one["status"] == "failed"}


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("name", [*STAND_INS, "Classifier", "Regressor"])
def test_it_fails_no_check_that_scikit_learns_own_passes(name):
    excused = failures(svm.NuSVC if name == "NuSVC" else svm.SVC)
    failed = failures(getattr(gramian, name))
    assert {check: error for check, error in failed.items() if check not in excused} == {}


@pytest.mark.parametrize("name", STAND_INS)
def test_the_parameters_and_defaults_are_scikit_learns(name):
    expected = getattr(svm, name)().get_params()
    if expected.get("probability") == "deprecated":
        expected["probability"] = False
    assert getattr(gramian, name)().get_params() == expected


def test_a_pipeline_is_searched_in_several_processes(blobs):
    X, y, _ = blobs

    def scores(machine, jobs):
        grid = {"svc__C": [0.01, 1], "svc__kernel": ["linear", "rbf"]}
        search = GridSearchCV(make_pipeline(StandardScaler(), machine), grid, cv=3, n_jobs=jobs)
        return search.fit(X, y).cv_results_["mean_test_score"]

    assert scores(gramian.SVC(), 2) == pytest.approx(scores(svm.SVC(), 1), abs=0.01)


def test_threads_fit_side_by_side(pumps):
    import joblib

    alone = cross_val_score(gramian.Classifier(), *pumps)
    with joblib.parallel_config("threading"):
        assert_array_equal(cross_val_score(gramian.Classifier(), *pumps, n_jobs=3), alone)


def test_groups_and_weights_are_routed(blobs):
    X, y, _ = blobs
    weights = np.where(y == 0, 50.0, 1.0)
    with sklearn.config_context(enable_metadata_routing=True):
        routed = gramian.Classifier(C=1).set_fit_request(sample_weight=True, groups=True)
        pipeline = make_pipeline(routed).fit(X, y, sample_weight=weights, groups=np.arange(150))
    assert (pipeline.predict(X)[y == 0] == 0).all()


def test_bagging_may_leave_out_a_rare_class(blobs):
    X, y, _ = blobs
    y = np.concatenate([[-1], y[1:]])
    assert BaggingClassifier(gramian.SVC(), random_state=0).fit(X, y).score(X, y) > 0.7


@pytest.mark.parametrize(
    "model", [gramian.SVC(probability=True), gramian.Classifier(probability=True)]
)
def test_copies_of_a_model_that_has_predicted_give_the_same_bits(model, blobs):
    X, y, _ = blobs
    expected = model.fit(X, y).predict_proba(X)
    for other in (pickle.loads(pickle.dumps(model)), copy.deepcopy(copy.deepcopy(model))):
        assert_array_equal(other.predict_proba(X), expected)
    assert not hasattr(clone(model), "classes_")


def test_every_option_of_training_is_a_parameter():
    from gramian._calls import call
    from gramian._jvm import java

    flags = call(lambda _: list(java("data.internal.frontend.FrontEnd").flags()))
    known = {*inspect.signature(gramian.Classifier).parameters, *gramian.Regressor().get_params()}
    assert {str(flag.name()).replace("-", "_") for flag in flags} - known == set()
