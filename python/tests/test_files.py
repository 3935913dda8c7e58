import io

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from scipy import sparse
from sklearn.datasets import dump_svmlight_file
from sklearn.metrics.pairwise import rbf_kernel

import gramian
from gramian import SVC, SVR, Classifier, NuSVC, NuSVR, OneClassSVM, Regressor

pytestmark = pytest.mark.filterwarnings("ignore::gramian.GramianWarning")


def frame(X):
    return pd.DataFrame(X, columns=["a", "b c", "d,e", "target"])


def write(X, y, path):
    """Writes the kind of file that the rows stand for."""
    if sparse.issparse(X):
        dump_svmlight_file(X, y, str(path), zero_based=False)
    else:
        pd.DataFrame(X).to_csv(path, index=False, header=isinstance(X, pd.DataFrame))


@pytest.mark.parametrize("form", [np.asarray, sparse.csr_matrix, frame])
@pytest.mark.parametrize("model", [SVR(), Regressor()])
def test_the_command_line_reads_what_python_saves(model, form, blobs, tmp_path, command_line):
    X, _, y = blobs
    model.fit(form(X), y, sample_weight=np.linspace(1, 2, 150)).save(tmp_path / "m")
    write(form(X), y, tmp_path / "rows")
    found = pd.read_csv(io.StringIO(command_line("predict", "m", "rows")))
    assert_allclose(found["prediction"], model.predict(form(X)), atol=1e-9)


@pytest.mark.parametrize("first_index", [0, 1])
def test_python_reads_what_the_command_line_saves(first_index, blobs, tmp_path, command_line):
    X, y, _ = blobs
    dump_svmlight_file(X, y + 9, str(tmp_path / "rows"), zero_based=first_index == 0)
    command_line("train", "rows", "--probability", "-o", "m")
    expected = pd.read_csv(io.StringIO(command_line("predict", "m", "rows")))
    model = gramian.load(tmp_path / "m")
    assert_array_equal(model.predict(X), expected["prediction"])
    assert_allclose(model.predict_proba(sparse.csr_array(X)), expected[["p_9", "p_10", "p_11"]])


def test_a_frame_gives_the_model_of_its_file(pumps, examples, tmp_path, command_line):
    X, y = pumps
    command_line("train", examples / "pumps.csv", "--coverage", "0.9", "-o", "m")
    theirs, ours = gramian.load(tmp_path / "m"), Classifier(coverage=0.9).fit(X, y)
    assert_array_equal(theirs.decision_function(X), ours.decision_function(X))
    assert_array_equal(theirs.predict_set(X), ours.predict_set(X))
    with pytest.raises(ValueError, match="needs a data frame with model, speed"):
        theirs.predict(X.to_numpy())


@pytest.mark.parametrize("form", [np.asarray, sparse.csr_matrix, frame])
@pytest.mark.parametrize("names", [["no", "yes"], [10, 9], ["c", "10", "9"]])
@pytest.mark.parametrize(
    "model", [SVC(break_ties=True), NuSVC(kernel="poly"), SVC(probability=True), Classifier()]
)
def test_a_saved_classifier_loads_with_the_same_answers(model, names, form, blobs, tmp_path):
    X, y = form(blobs[0]), np.array(names)[blobs[1] % len(names)]
    model.fit(X, y).save(tmp_path / "m")
    loaded = gramian.load(tmp_path / "m")
    assert_array_equal(loaded.classes_, model.classes_)
    if model.probability:
        assert_allclose(loaded.predict_proba(X), model.predict_proba(X), atol=1e-9)
    else:
        assert_array_equal(loaded.predict(X), model.predict(X))
    if not model.probability and len(names) == 2:
        assert_allclose(loaded.decision_function(X), model.decision_function(X), atol=1e-9)


@pytest.mark.parametrize("model", [NuSVR(), OneClassSVM(), SVR(kernel="precomputed")])
def test_so_do_the_other_machines(model, blobs, tmp_path):
    X, _, y = blobs
    X = rbf_kernel(X) if model.kernel == "precomputed" else X
    model.fit(X, y).save(tmp_path / "m")
    assert_allclose(
        gramian.load(tmp_path / "m").predict(X + 0.01), model.predict(X + 0.01), atol=1e-9
    )


def test_files_are_found_from_the_present_folder_and_data_is_kept(blobs, tmp_path, monkeypatch):
    model = SVC().fit(*blobs[:2])
    monkeypatch.chdir(tmp_path)
    model.save("here.model")
    assert (tmp_path / "here.model").exists()
    (tmp_path / "data.csv").write_text("a,b\n1,2\n")
    with pytest.raises(ValueError, match="would be lost"):
        model.save("data.csv")
    with pytest.raises(ValueError, match=r"data\.csv"):
        gramian.load("data.csv")
    with pytest.raises(ValueError, match="Python function"):
        SVC(kernel=rbf_kernel).fit(*blobs[:2]).save("function.model")


def test_a_table_without_a_header_keeps_its_width(blobs, tmp_path, command_line):
    X, y = blobs[0], blobs[1] == 1
    table = pd.DataFrame(X)
    table.insert(0, "y", np.where(y, "true", "false"))
    table.to_csv(tmp_path / "rows.csv", header=False, index=False)
    command_line("train", "rows.csv", "--target", "1", "-o", "first")
    SVC().fit(X, y).save(tmp_path / "last")
    Classifier().fit(X.astype(object), y).save(tmp_path / "objects")
    for name in ("first", "last", "objects"):
        model = gramian.load(tmp_path / name)
        assert model.score(X, y) > 0.8
        with pytest.raises(ValueError, match="expecting 4"):
            model.predict(np.c_[X[:, 0], X])
