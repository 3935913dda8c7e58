from pathlib import Path

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from scipy import sparse
from sklearn import svm
from sklearn.datasets import load_svmlight_files
from sklearn.exceptions import ConvergenceWarning, NotFittedError
from sklearn.metrics.pairwise import laplacian_kernel

import gramian

VECTORS = Path(__file__).parents[3] / "shared/data/vectors"
NAMES = ["SVC", "NuSVC", "SVR", "NuSVR", "OneClassSVM"]


def both(name, X, y, weights=None, **parameters):
    return [
        getattr(module, name)(tol=1e-6, **parameters).fit(X, y, sample_weight=weights)
        for module in (gramian, svm)
    ]


def dense(matrix):
    return matrix.toarray() if sparse.issparse(matrix) else matrix


def values(model, X):
    return getattr(model, "decision_function", model.predict)(X)


def attributes(model):
    return {name for name in dir(model) if name.endswith("_") and name[0] != "_"}


def assert_same_fit(ours, theirs, new_rows):
    assert attributes(theirs) <= attributes(ours)
    assert_array_equal(ours.support_, theirs.support_)
    assert_array_equal(ours.n_support_, theirs.n_support_)
    assert_array_equal(dense(ours.support_vectors_), dense(theirs.support_vectors_))
    assert sparse.issparse(ours.dual_coef_) == sparse.issparse(theirs.dual_coef_)
    scale = max(1, abs(theirs.dual_coef_).max())
    assert_allclose(dense(ours.dual_coef_), dense(theirs.dual_coef_), atol=5e-3 * scale)
    assert_allclose(ours.intercept_, theirs.intercept_, atol=1e-3)
    assert_allclose(values(ours, new_rows), values(theirs, new_rows), atol=1e-3)
    assert_allclose(ours.predict(new_rows), theirs.predict(new_rows), atol=1e-3)
    assert np.shape(ours.n_iter_) == np.shape(theirs.n_iter_)
    assert (ours.fit_status_, ours.shape_fit_) == (theirs.fit_status_, theirs.shape_fit_)


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("form", [np.asarray, sparse.csr_matrix])
@pytest.mark.parametrize(
    "parameters",
    [{}, {"gamma": "auto"}, {"kernel": "linear"}, {"kernel": "poly", "degree": 2, "coef0": 1}],
)
def test_the_fit_is_scikit_learns(name, form, parameters, blobs):
    X, classes, numbers = blobs
    weights = np.linspace(0.5, 2, 120)
    X = X + 2 * (name == "OneClassSVM")
    for y in [numbers] if "SVR" in name else [classes, classes == 1]:
        ours, theirs = both(name, form(X[:120]), y[:120], weights, **parameters)
        assert_same_fit(ours, theirs, form(X[120:]))
        if parameters.get("kernel") == "linear":
            assert_allclose(dense(ours.coef_), dense(theirs.coef_), atol=5e-3)


@pytest.mark.parametrize(
    "parameters",
    [
        {"class_weight": "balanced"},
        {"class_weight": {0: 3, 2: 0.5}},
        {"decision_function_shape": "ovo"},
        {"break_ties": True},
        {"kernel": "sigmoid", "gamma": 0.02},
        {"kernel": laplacian_kernel},
    ],
)
def test_so_it_is_under_other_parameters(parameters, blobs):
    X, y, _ = blobs
    ours, theirs = both("SVC", X[:120], y[:120], **parameters)
    assert_same_fit(ours, theirs, X[120:])
    assert_array_equal(ours.class_weight_, theirs.class_weight_)


def test_a_kernel_matrix_may_have_rows_without_weight(blobs):
    X, y, _ = blobs
    matrix, kept = laplacian_kernel(X), np.flatnonzero(np.arange(150) % 4)
    ours = gramian.SVC(kernel="precomputed", tol=1e-6).fit(matrix, y, np.arange(150) % 4 > 0)
    theirs = svm.SVC(kernel="precomputed", tol=1e-6).fit(matrix[np.ix_(kept, kept)], y[kept])
    assert_array_equal(ours.support_, kept[theirs.support_])
    assert_allclose(values(ours, matrix), values(theirs, matrix[:, kept]), atol=1e-3)


@pytest.mark.filterwarnings("ignore::FutureWarning")
@pytest.mark.parametrize("classes", [2, 3])
def test_probabilities_differ_only_by_their_folds(classes, blobs):
    X, y, _ = blobs
    ours, theirs = both("SVC", X, y % classes, probability=True, random_state=0)
    assert_allclose(ours.predict_proba(X), theirs.predict_proba(X), atol=0.1)
    assert_allclose(ours.probA_, theirs.probA_, rtol=0.35)


def test_any_layout_of_a_matrix_gives_the_same_model(blobs):
    X, y, _ = blobs
    X = np.tile(X.astype(np.float32), 200)
    expected = gramian.SVC(gamma=1e-3).fit(X, y).decision_function(X)
    entries = sparse.coo_array(X / 2)
    twice = sparse.csr_array(
        (
            np.repeat(entries.data, 2),
            np.repeat(entries.col, 2),
            2 * sparse.csr_array(entries).indptr,
        )
    ).astype(np.float64, casting="safe")
    for other in (np.asfortranarray(X), sparse.csc_array(X), twice):
        found = gramian.SVC(gamma=1e-3).fit(other, y).decision_function(X)
        assert_allclose(found, expected, atol=1e-3)


def test_max_iter_stops_the_fit_with_a_warning(blobs, tmp_path):
    random = np.random.default_rng(0)
    X, y = random.normal(size=(3000, 5)), random.integers(2, size=3000)
    with pytest.warns(ConvergenceWarning, match="step limit"):
        model = gramian.SVC(C=100, max_iter=10).fit(X, y)
    assert model.fit_status_ == 1
    model.save(tmp_path / "stopped.model")
    with pytest.warns(ConvergenceWarning):
        assert not gramian.load(tmp_path / "stopped.model").converged_


@pytest.mark.parametrize(
    ("model", "message"),
    [
        (gramian.SVC(C=-1), "C must be"),
        (gramian.SVC(tol=0), "tolerance must be"),
        (gramian.SVC(gamma=-1), "gamma"),
        (gramian.SVC(kernel="gaussian()"), "use Classifier"),
        (gramian.NuSVC(nu=0.99), "Lower nu"),
        (gramian.SVR(epsilon=-1), "epsilon must"),
    ],
)
def test_bad_parameters_are_value_errors(model, message, blobs):
    with pytest.raises(ValueError, match=message):
        model.fit(*blobs[:2])


def test_a_fit_that_fails_leaves_no_model(blobs):
    X, y, _ = blobs
    model = gramian.SVC().fit(X, y)
    with pytest.raises(ValueError, match="C must be"):
        model.set_params(C=-1, kernel="linear").fit(X, y)
    with pytest.raises(NotFittedError):
        model.predict(X)


@pytest.mark.skipif(not VECTORS.is_dir(), reason="the public data is not in ../shared")
@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("SVC", "satimage"),
        ("NuSVC", "splice"),
        ("SVR", "abalone"),
        ("NuSVR", "housing"),
        ("OneClassSVM", "svmguide1_scale"),
    ],
)
def test_they_agree_on_public_data_at_their_defaults(name, data):
    X, y, new_rows, _ = load_svmlight_files(
        [VECTORS / f"{data}.{part}.gz" for part in ("train", "test")]
    )
    X, new_rows = X.toarray(), new_rows.toarray()
    ours, theirs = (getattr(module, name)().fit(X, y) for module in (gramian, svm))
    assert np.isclose(values(ours, new_rows), values(theirs, new_rows), atol=0.005).mean() > 0.998
    assert np.isclose(ours.predict(new_rows), theirs.predict(new_rows), atol=0.005).mean() > 0.998
    assert len(set(ours.support_) ^ set(theirs.support_)) <= 0.02 * len(theirs.support_)
    assert_allclose(ours.intercept_, theirs.intercept_, atol=0.01)


def test_the_size_of_the_weights_does_not_matter_to_nu_svc(blobs):
    X, y, _ = blobs
    expected = svm.NuSVC(tol=1e-6).fit(X, y == 0).decision_function(X)
    found = gramian.NuSVC().fit(X, y == 0, np.full(150, 1e-5)).decision_function(X)
    assert_allclose(found, expected, atol=0.01)
