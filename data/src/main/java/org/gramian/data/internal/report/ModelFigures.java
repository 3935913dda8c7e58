package org.gramian.data.internal.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.gramian.data.internal.io.Decimals;
import org.gramian.data.internal.store.Provenance;
import org.gramian.internal.text.Numbers;

/** What the model has learned, and how its settings were found. */
final class ModelFigures {
  private static final int MOST_SETTINGS = 40;

  private ModelFigures() {}

  static List<Html> of(Findings findings) {
    Provenance provenance = findings.model().provenance();
    List<Double> weights = findings.model().expansion().report().kernelWeights();
    List<Html> figures = new ArrayList<>();
    addBars(
        "Top features",
        "Weights in the score, for features as they are after scaling.",
        findings.weights(),
        figures);
    addBars(
        "Permutation importance",
        "How much worse the auc, the accuracy of many classes or the rmse gets when a column is shuffled.",
        findings.importance(),
        figures);
    addBars(
        "Kernel weights",
        "As they were learned, for kernels of equal size.",
        IntStream.range(0, weights.size())
            .mapToObj(m -> new Findings.Bar(provenance.mixedKernels().get(m), weights.get(m)))
            .toList(),
        figures);
    provenance
        .search()
        .ifPresent(
            search -> {
              addBars(
                  "Did learning the weights help?",
                  "The " + search.metric() + " on held-out rows of the search.",
                  search.comparisons().stream()
                      .map(tried -> new Findings.Bar(tried.setting(), tried.score()))
                      .toList(),
                  figures);
              if (!search.trials().isEmpty()) {
                figures.add(tuning(search));
              }
            });
    return figures;
  }

  private static void addBars(
      String title, String caption, List<Findings.Bar> bars, List<Html> figures) {
    if (!bars.isEmpty()) {
      figures.add(Html.figure(title, caption, Tables.bars(bars)));
    }
  }

  private static Html tuning(Provenance.Searched search) {
    List<Provenance.Tried> bestFirst = search.bestFirst();
    List<String> settings =
        bestFirst.stream()
            .map(Provenance.Tried::setting)
            .distinct()
            .limit(MOST_SETTINGS)
            .sorted(ModelFigures::byNumbers)
            .toList();
    List<String> costs =
        bestFirst.stream()
            .map(Provenance.Tried::cost)
            .distinct()
            .sorted(ModelFigures::byNumbers)
            .toList();
    Map<List<String>, Tables.Cell> cells = new HashMap<>();
    for (int rank = 0; rank < bestFirst.size(); rank++) {
      Provenance.Tried tried = bestFirst.get(rank);
      // By rank, since a few very poor scores would leave all the others one shade.
      cells.put(
          List.of(tried.setting(), tried.cost()),
          new Tables.Cell(
              Numbers.rounded(tried.score(), 3), 1 - (double) rank / bestFirst.size(), rank == 0));
    }
    return Html.tag("div", "class", "wide")
        .of(
            Html.figure(
                "Tuning",
                "The "
                    + search.metric()
                    + " on held-out rows for each setting that was tried. The stronger the shade the better, and the best is outlined."
                    + (search.baseline().isEmpty()
                        ? ""
                        : " The baseline is "
                            + Numbers.rounded(search.baseline().getAsDouble(), 3)
                            + "."),
                Tables.heat(
                    "",
                    costs.stream()
                        .map(cost -> cost.isEmpty() ? search.metric() : "C = " + cost)
                        .toList(),
                    settings,
                    (row, column) ->
                        cells.getOrDefault(
                            List.of(settings.get(row), costs.get(column)),
                            new Tables.Cell("", 0, false)))));
  }

  /** Orders texts by their words, and those with the same words by their numbers. */
  private static int byNumbers(String first, String second) {
    Pattern number = Pattern.compile("\\d+(\\.\\d+)?(e-?\\d+)?|inf");
    Function<String, double[]> numbers =
        text ->
            number
                .matcher(text)
                .results()
                .mapToDouble(found -> Decimals.parse(found.group()))
                .toArray();
    return Comparator.comparing((String text) -> number.matcher(text).replaceAll(""))
        .thenComparing(numbers, Arrays::compare)
        .thenComparing(Comparator.naturalOrder())
        .compare(first, second);
  }
}
