import html
import warnings

import networkx as nx
import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from scipy import sparse
from sklearn.exceptions import ConvergenceWarning
from sklearn.gaussian_process import GaussianProcessRegressor
from sklearn.gaussian_process.kernels import RBF, WhiteKernel
from sklearn.metrics.pairwise import rbf_kernel
from sklearn.svm import SVC

from gramian import Classifier, GramianWarning, Regressor, load


def test_arrays_are_standardised_and_sparse_rows_are_not(blobs):
    X, y, _ = blobs
    model = Classifier(kernel="gaussian(gamma=0.2)", tolerance=1e-6)
    for given, seen in [(100 * X, (X - X.mean(0)) / X.std(0)), (sparse.csr_array(X), X)]:
        expected = SVC(gamma=0.2, tol=1e-6).fit(seen, y).decision_function(seen)
        assert_allclose(model.fit(given, y).decision_function(given), expected, atol=1e-3)


def test_a_kernel_matrix_is_taken_as_it_is(blobs):
    X, y, _ = blobs
    matrix, new_rows = rbf_kernel(X[:100]), rbf_kernel(X[100:], X[:100])
    expected = SVC(kernel="precomputed").fit(matrix, y[:100]).predict(new_rows)
    assert_array_equal(
        Classifier(kernel="precomputed()").fit(matrix, y[:100]).predict(new_rows), expected
    )


@pytest.mark.parametrize(
    "classes",
    [[" <=50K", " >50K"], ["NA", "na"], ["007", "7"], [True, False], [2.0, 10.0], ["a,b", "é"]],
)
def test_classes_come_back_as_they_were_given(classes):
    X, y = np.arange(20.0)[:, None], np.repeat(classes, 10)
    model = Classifier(class_weight={classes[0]: 1.01}).fit(X, y)
    assert_array_equal(model.predict(X), y)
    assert model.predict(X).dtype == y.dtype
    assert_array_equal(model.decision_function(X) > 0, y == model.classes_[1])


def test_a_regressor_takes_few_whole_numbers_for_quantities(blobs):
    X, y, _ = blobs
    assert len(set(Regressor(tune=True).fit(X[:60], y[:60]).predict(X))) > 100


def test_columns_go_by_name_and_the_target_is_no_feature(pumps):
    X, y = pumps
    whole = X.assign(worn=y)
    model = Classifier().fit(whole, whole["worn"])
    assert model.columns_ == list(X.columns)
    expected = Classifier().fit(X, y).decision_function(X)
    assert_array_equal(model.decision_function(X[X.columns[::-1]]), expected)
    with pytest.raises(ValueError, match='no column "speed"'):
        model.predict(X.drop(columns="speed"))


def test_every_kind_of_column_reads_as_its_csv_does(tmp_path, command_line):
    random = np.random.default_rng(0)

    def some(values, dtype=None):
        return pd.Series([values[k] for k in random.integers(len(values), size=80)], dtype=dtype)

    words = ["red", "green", "pump", "valve", "leaks", "runs"]
    X = pd.DataFrame(
        {
            "size": random.normal(size=80),
            "count": some([1, 2, 5, None], "Int64"),
            "sealed": some([True, False, None], "boolean"),
            "colour": some(["red", "blue", None], "category"),
            "day": some([*pd.date_range("2024-01-01", periods=9, freq="30h"), pd.NaT]),
            "note": [" ".join(random.choice(words, 6)) for _ in range(80)],
            "sequence": ["".join(random.choice(list("ACGT"), 40)) for _ in range(80)],
            "smiles": ["C" * (k % 20 + 1) + "(=O)N" + "O" * (k // 40) for k in range(80)],
        }
    )
    y = pd.Series(X["size"] + X["note"].str.count("leaks"), name="cost")
    X.assign(cost=y).to_csv(tmp_path / "mixed.csv", index=False)
    command_line("train", "mixed.csv", "-o", "mixed.model")
    command_line("predict", "mixed.model", "mixed.csv", "-o", "expected.csv")
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", GramianWarning)
        model = Regressor().fit(X, y)
        assert_allclose(
            model.predict(X), pd.read_csv(tmp_path / "expected.csv")["prediction"], atol=1e-6
        )
    assert set(model.columns_) == set(X.columns)


def test_a_list_of_texts_is_one_column(examples):
    tickets = pd.read_csv(examples / "tickets.csv")
    texts, teams = tickets["message"], tickets["team"]
    expected = Classifier().fit(tickets[["message"]], teams).decision_function(texts.to_frame())
    for given in (texts, list(texts), texts.to_numpy()):
        assert_array_equal(Classifier().fit(given, teams).decision_function(given), expected)


def rings_and_paths():
    graphs = [make(size) for size in range(4, 14) for make in (nx.cycle_graph, nx.path_graph)]
    for graph in graphs:
        nx.set_node_attributes(graph, {node: "CN"[node % 2] for node in graph}, "atom")
        nx.set_node_attributes(graph, {node: node / 3 for node in graph}, "charge")
        nx.set_edge_attributes(graph, {edge: edge[0] % 3 for edge in graph.edges}, "bond")
    return graphs, ["ring", "path"] * 10


@pytest.mark.parametrize("kernel", [None, "wl(h=1, edge_labels=true) + wl_attributes()"])
def test_graphs_read_as_their_graphml_does(kernel, tmp_path, command_line):
    graphs, shapes = rings_and_paths()
    (tmp_path / "graphs").mkdir()
    for number, graph in enumerate(graphs):
        nx.write_graphml(graph, tmp_path / f"graphs/g{number}.graphml")
    model = Classifier(kernel=kernel, positive="ring").fit(graphs, shapes)
    model.save(tmp_path / "graphs.model")
    command_line("predict", "graphs.model", "graphs", "-o", "found.csv")
    assert_allclose(model.decision_function(graphs), pd.read_csv(tmp_path / "found.csv")["score"])
    assert list(model.predict([nx.MultiDiGraph(graph) for graph in graphs])) == shapes


def test_graphs_may_stand_in_a_frame_and_must_show_their_labels():
    graphs, shapes = rings_and_paths()
    frame = pd.DataFrame({"shape": pd.Series(graphs, dtype=object), "size": map(len, graphs)})
    assert Classifier(C=100).fit(frame, shapes).score(frame, shapes) == 1
    nx.set_node_attributes(graphs[0], "x", "name")
    with pytest.raises(ValueError, match="node_attribute"):
        Classifier().fit(graphs, shapes)
    model = Classifier(node_attribute="atom").fit(graphs, shapes)
    with pytest.raises(ValueError, match="no node has the attribute"):
        model.predict([nx.path_graph(3)])


def test_the_sd_is_that_of_scikit_learns_process(blobs):
    X, _, y = blobs
    y = y - y.mean()
    model = Regressor(learner="gp", kernel="1 * gaussian(sigma=2)", noise=0.1, scale="none").fit(
        X, y
    )
    peer = GaussianProcessRegressor(RBF(2) + WhiteKernel(0.1), optimizer=None).fit(X, y)
    assert_allclose(
        model.predict(X + 0.3, return_std=True), peer.predict(X + 0.3, return_std=True), atol=1e-6
    )


def test_intervals_and_sets_hold_their_share():
    random = np.random.default_rng(1)
    X = random.normal(size=(1400, 2))
    y = X[:, 0] + random.normal(size=1400) / 2
    model = Regressor(coverage=0.8).fit(X[:400], y[:400])
    lower, upper = model.predict_interval(X[400:]).T
    assert np.mean((lower <= y[400:]) & (y[400:] <= upper)) == pytest.approx(0.8, abs=0.06)
    assert list(model.novelty([X[0], [6, 6]])) == [0, 1]
    classes = np.digitize(y, [-0.5, 0.5])
    sets = Classifier(coverage=0.9).fit(X[:400], classes[:400]).predict_set(X[400:])
    assert sets[np.arange(1000), classes[400:]].mean() == pytest.approx(0.9, abs=0.05)
    with pytest.raises(ValueError, match="coverage"):
        Regressor().fit(X[:50], y[:50]).predict_interval(X)


def test_reasons_add_up_to_the_scores(pumps):
    X, y = pumps
    model = Classifier().fit(X, y)
    reasons = model.reasons(X[:5], influences=2)
    sums = [one.bias + sum(term.value for term in one.contributions) for one in reasons]
    assert_allclose(sums, model.decision_function(X[:5]), atol=1e-6)
    assert set(pd.DataFrame(reasons[0].contributions)["feature"]) == set(X.columns)
    assert [(one.row, len(one.influences)) for one in reasons] == [(row, 2) for row in range(5)]


def test_weights_and_importance_find_the_column_that_matters(blobs):
    X = pd.DataFrame(blobs[0], columns=list("abcd"))
    model = Regressor(kernel="linear()").fit(X, 3 * X["c"].to_numpy() + X["a"] / 10)
    assert model.weights(1)[0].feature == "c"
    assert model.importance(X, 3 * X["c"].to_numpy())[0].column == "c"


def test_the_report_shows_in_a_notebook_and_keeps_text_as_text(pumps, tmp_path):
    X, y = pumps
    X = X.rename(columns={"speed": '"><script>'})
    model = Classifier().fit(X, y)
    report = model.report(X, y)
    shown = report._repr_html_()
    assert html.unescape(shown.split('srcdoc="')[1].split('"')[0]) == report.html
    assert "vibration" in report.html
    assert '"><script>' not in report.html
    report.save(tmp_path / "report.html")
    assert (tmp_path / "report.html").read_text("utf-8") == report.html
    model.save(tmp_path / "pumps.model")
    with pytest.raises(ValueError, match="would be lost"):
        report.save(tmp_path / "pumps.model")


def test_a_search_takes_lists_of_candidates(pumps):
    model = Classifier(
        tune=True, C=[0.001, 10], kernel="gaussian(gamma={0.1, 1})", split="interleaved"
    ).fit(*pumps)
    assert sorted(trial.C for trial in model.trials_) == [0.001, 0.001, 10, 10]
    assert model.settings_["C"] == "10"


def test_warnings_are_pythons_and_name_its_parameters(pumps):
    X, y = pumps
    with pytest.warns(GramianWarning, match=r"same value in every row.*\(ignore\)") as heard:
        model = Classifier().fit(X.assign(site=1, name=[f"p{k}" for k in range(len(X))]), y)
    assert heard[0].filename == __file__
    assert any('types={"name": "category"}' in note for note in model.notes_)
    with pytest.warns(GramianWarning, match="did not see"):
        model.predict(X[:1].assign(site=1, model="new"))
    with pytest.warns(ConvergenceWarning, match="epoch limit"):
        Classifier(learner="perceptron", kernel="linear()", epochs=1).fit(X, y)


@pytest.mark.parametrize(
    ("parameters", "message"),
    [
        ({"kernel": "gausian()"}, "gaussian"),
        ({"nu": 0.2}, "nu"),
        ({"C": [1, 2]}, "tune=True"),
        ({"scale": False}, "standard"),
        ({"learner": "gp"}, "one of svc"),
        ({"types": {"speed": "float"}}, "one of number"),
        ({"memory": 100}, "such as 500m"),
        ({"time_limit": 0}, "time_limit"),
    ],
)
def test_javas_errors_are_value_errors(parameters, message, pumps):
    with pytest.raises(ValueError, match=message):
        Classifier(**parameters).fit(*pumps)


def test_skipped_rows_keep_their_places(examples):
    table = pd.read_csv(examples / "compounds.csv")
    table.loc[2, "smiles"] = "C1CC("
    X, y = table[["smiles"]], table["solubility"]
    with pytest.raises(ValueError, match="3"):
        Regressor().fit(X, y)
    with pytest.warns(GramianWarning):
        numbers = Regressor(skip_bad_rows=True).fit(X, y).predict(X)
        classes = Classifier(skip_bad_rows=True).fit(X, y > y.median()).predict(X)
    assert list(np.flatnonzero(np.isnan(numbers))) == [2]
    assert [row for row, label in enumerate(classes) if label is None] == [2]


@pytest.mark.parametrize("titles", [[0, 1, 2, 3], [2020, 2021, 2022, 2023], list("abcd")])
def test_columns_keep_their_titles_of_any_type(titles, blobs):
    X, y = pd.DataFrame(blobs[0], columns=titles), blobs[1]
    expected = Classifier().fit(blobs[0][:, 1:], y).decision_function(blobs[0][:, 1:])
    model = Classifier(ignore=X.columns[:1]).fit(X, y)
    assert_array_equal(model.decision_function(X[titles[::-1]]), expected)


@pytest.mark.filterwarnings("ignore::gramian.GramianWarning", "ignore:A column-vector")
@pytest.mark.parametrize("titles", [[0, 1, 2, 3], list("abcd")])
def test_a_target_with_gaps_is_no_feature_either(titles, blobs):
    table = pd.DataFrame(blobs[0], columns=titles)
    table.iloc[5, 3] = np.nan
    for y in (table[titles[3]], table[titles[3:]]):
        assert len(Regressor(skip_bad_rows=True).fit(table, y).columns_) == 3


@pytest.mark.parametrize("dtype", ["boolean", "category", object])
def test_truth_values_are_classes_in_any_dtype(dtype, blobs):
    X, y = blobs[0], blobs[1] == 1
    model = Classifier(positive=True).fit(X, pd.Series(y, dtype=dtype))
    assert model.predict(X).dtype == bool
    assert model.score(X, y) > 0.8


def test_graphs_are_read_alike_before_and_after_saving(tmp_path):
    graphs = [nx.Graph(graph.edges) for graph in rings_and_paths()[0]]
    shapes = rings_and_paths()[1]
    for graph in graphs:
        nx.set_node_attributes(graph, {node: (node / 2, 0.5) for node in graph}, "position")
    model = Classifier().fit(graphs, shapes)
    assert model.settings_["node_numbers"] == "position"
    model.save(tmp_path / "m")
    expected = model.decision_function(graphs)
    for graph in graphs:
        nx.set_node_attributes(graph, "red", "colour")
    for one in (model, load(tmp_path / "m")):
        assert_array_equal(one.decision_function(graphs), expected)


@pytest.mark.parametrize("one", ["free prize", {"speed": 1}, nx.path_graph(3)])
def test_one_example_must_be_in_a_list(one):
    with pytest.raises(ValueError, match="Give a list"):
        Classifier().fit(one, ["a"])


@pytest.mark.filterwarnings("error")
def test_gaps_like_those_of_training_draw_no_warning(pumps):
    X, y = pumps
    assert X["vibration"].isna().any()
    assert Classifier().fit(X, y).score(X, y) > 0.8
