package org.gramian.cli;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gramian.internal.text.Numbers;
import org.gramian.pipeline.Explanation;
import org.gramian.pipeline.Model;

/** The summaries of explain. */
final class Explanations {
  private static final int STRETCH = 10;

  private Explanations() {}

  static Summary ofModel(Model model, Explanation explanation, int top) {
    Summary summary = Summaries.withKernel(model, new Summary());
    addKernelWeights(model, summary);
    summary.list(
        "trials",
        table(
            explanation.trials().stream().limit(top),
            trial ->
                new Summary()
                    .field(explanation.metric().orElseThrow(), trial.score())
                    .field("C", unlessEmpty(trial.c()))
                    .field("setting", trial.setting())),
        "The best of "
            + Numbers.count(explanation.trials().size(), "trial", "trials")
            + " on held-out rows.",
        Set.of());
    List<Explanation.Weight> weights = explanation.weights(top);
    summary.list(
        "feature_weights",
        table(
            weights.stream(),
            weight ->
                new Summary()
                    .field("class", unlessEmpty(weight.label()))
                    .field("weight", weight.weight())
                    .field("feature", weight.feature())
                    .field("part", weight.part())
                    .field("exact", weight.exact())),
        "Features that raise the score"
            + (model.classes().isEmpty() ? "" : " of the class")
            + ", then those that lower it. Columns count after scaling.",
        weights.stream().allMatch(Explanation.Weight::exact) ? Set.of("exact") : Set.of());
    return summary;
  }

  static void addKernelWeights(Model model, Summary summary) {
    List<Double> weights = model.report().kernelWeights();
    if (weights.isEmpty()) {
      summary.field("kernels", List.of()).field("comparisons", List.of());
      return;
    }
    Explanation explanation = model.explain();
    summary.list(
        "kernels",
        table(
            IntStream.range(0, weights.size()).boxed(),
            m ->
                new Summary()
                    .field("weight", weights.get(m))
                    .field("kernel", explanation.mixedKernels().get(m))),
        "The learned weights, for kernels of equal size."
            + (explanation.metric().isEmpty()
                ? " To see whether learning them helped, run tune."
                : ""),
        Set.of());
    String metric = explanation.metric().orElse("score");
    summary.list(
        "comparisons",
        table(
            explanation.comparisons().entrySet().stream(),
            one -> new Summary().field(metric, one.getValue()).field("kernel", one.getKey())),
        "On held-out rows, with the other settings as they were tuned for the learned weights.",
        Set.of());
  }

  static Summary addImportance(
      List<Explanation.Importance> columns, Model model, int top, Summary summary) {
    boolean withLoss = columns.stream().anyMatch(column -> column.loss().isPresent());
    return summary.list(
        "importance",
        table(
            columns.stream().limit(top),
            column ->
                new Summary()
                    .field("loss", column.loss())
                    .field("change", column.change())
                    .field("column", column.column())),
        "Shuffling a column changes the score by this much on average"
            + (withLoss
                ? ", and loses this much "
                    + (model.classes().isEmpty()
                        ? "rmse"
                        : model.classes().size() == 2 ? "auc" : "accuracy")
                    + "."
                : "."),
        withLoss ? Set.of() : Set.of("loss"));
  }

  static Summary ofRows(Explanation explanation, List<Explanation.Reasons> rows, int top) {
    Summary summary =
        new Summary()
            .field("background_rows", explanation.backgroundRows())
            .field("sampled", explanation.isSampled());
    if (explanation.backgroundRows() > 0) {
      summary.paragraph(
          "A column's contribution is its Shapley value against "
              + Numbers.count(explanation.backgroundRows(), "training row", "training rows")
              + (explanation.isSampled() ? ", sampled with this standard error." : "."));
    }
    List<Map<String, Object>> fields = new ArrayList<>();
    for (Explanation.Reasons reasons : rows) {
      summary.paragraph(
          reasons.id().orElse("Row " + reasons.row())
              + " is predicted as "
              + (reasons.label().isEmpty()
                  ? Summary.shown(reasons.score())
                  : reasons.prediction().label())
              + ". "
              + (reasons.label().isEmpty()
                  ? "That"
                  : "Its score for "
                      + reasons.label()
                      + ", "
                      + Summary.shown(reasons.score())
                      + ",")
              + " is the bias "
              + Summary.shown(reasons.bias())
              + " plus "
              + Numbers.count(reasons.contributions().size(), "contribution", "contributions")
              + ".");
      strongestStretch(reasons.contributions()).ifPresent(summary::paragraph);
      summary.tableOf(
          terms(
              reasons.contributions().stream()
                  .sorted(Comparator.comparingDouble(term -> -Math.abs(term.value())))
                  .limit(top)),
          unshown(explanation, reasons));
      List<Map<String, Object>> influences =
          table(
              reasons.influences().stream(),
              one ->
                  new Summary()
                      .field("influence", one.value())
                      .field("similarity", one.similarity())
                      .field("target", unlessEmpty(one.target()))
                      .field("training_example", one.example()));
      summary.tableOf(influences, Set.of());
      fields.add(
          new Summary()
              .field("row", reasons.row())
              .field("id", reasons.id())
              .field(
                  "prediction",
                  reasons.label().isEmpty()
                      ? reasons.prediction().value()
                      : reasons.prediction().label())
              .field("class", unlessEmpty(reasons.label()))
              .field("score", reasons.score())
              .field("bias", reasons.bias())
              .field("contributions", terms(reasons.contributions().stream()))
              .field("influences", influences)
              .fields());
    }
    return summary.field("reasons", fields);
  }

  /** If all the contributions are of columns, their one part says nothing. */
  private static Set<String> unshown(Explanation explanation, Explanation.Reasons reasons) {
    Set<String> keys = new HashSet<>();
    if (!explanation.isSampled()) {
      keys.add("error");
    }
    if (explanation.backgroundRows() > 0
        && reasons.contributions().stream().map(Explanation.Contribution::part).distinct().count()
            == 1) {
      keys.add("part");
    }
    return keys;
  }

  private static List<Map<String, Object>> terms(Stream<Explanation.Contribution> terms) {
    return table(
        terms,
        term ->
            new Summary()
                .field("contribution", term.value())
                .field("error", term.error())
                .field("place", term.place().stream().boxed().findFirst())
                .field("feature", unlessEmpty(term.feature()))
                .field("value", unlessEmpty(term.cell()))
                .field("part", term.part()));
  }

  private static <T> List<Map<String, Object>> table(Stream<T> items, Function<T, Summary> row) {
    return items.map(row).map(Summary::fields).toList();
  }

  private static Optional<String> unlessEmpty(String text) {
    return Optional.of(text).filter(own -> !own.isEmpty());
  }

  static String place(Explanation.Contribution term) {
    return term.place().isPresent() ? String.valueOf(term.place().getAsInt()) : "";
  }

  /** Returns the run of letters that raises the score most, if the row has a sequence. */
  private static Optional<String> strongestStretch(List<Explanation.Contribution> terms) {
    return IntStream.rangeClosed(0, terms.size() - STRETCH)
        .mapToObj(start -> terms.subList(start, start + STRETCH))
        .filter(
            run ->
                run.get(STRETCH - 1).place().orElse(0) - run.get(0).place().orElse(-STRETCH)
                        == STRETCH - 1
                    && !run.get(0).part().matches("(wl|vertex|edge|shortest).*"))
        .max(Comparator.comparingDouble(Explanations::total))
        .map(
            run ->
                "The strongest stretch is "
                    + run.stream()
                        .map(Explanation.Contribution::feature)
                        .collect(Collectors.joining())
                    + ", from letter "
                    + place(run.get(0))
                    + ", which adds "
                    + Summary.shown(total(run))
                    + ".");
  }

  private static double total(List<Explanation.Contribution> terms) {
    return terms.stream().mapToDouble(Explanation.Contribution::value).sum();
  }
}
