package org.gramian.pipeline;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.PrimitiveIterator;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gramian.Resources;
import org.gramian.data.internal.encode.Example;
import org.gramian.data.internal.encode.Preprocessing;
import org.gramian.data.internal.explain.Breakdown;
import org.gramian.data.internal.explain.ClassFunction;
import org.gramian.data.internal.explain.ColumnReasons;
import org.gramian.data.internal.explain.FeatureWeights;
import org.gramian.data.internal.explain.PermutationImportance;
import org.gramian.data.internal.io.Remarks;
import org.gramian.data.internal.predict.ScoredRows;
import org.gramian.data.internal.store.ModelParts;
import org.gramian.data.internal.store.Provenance;
import org.gramian.data.internal.table.Row;
import org.gramian.internal.arithmetic.Dense;
import org.gramian.internal.run.Lazy;
import org.gramian.kernel.GramMatrix;
import org.gramian.model.FitReport;

/** What a model has learned, and why it predicts what it does. It is for one thread at a time. */
public final class Explanation {
  private static final int ROWS_AT_ONCE = 128;

  private final Model model;
  private final ModelParts parts;
  private final FeatureWeights weights;
  private final Lazy<Breakdown> breakdown;

  /**
   * A feature's weight in a score.
   *
   * @param label the class that the score speaks for, and empty for regression
   * @param part the kernel that has the feature
   * @param exact false if a rule such as tanimoto stands above that kernel, so that this is an
   *     estimate
   */
  public record Weight(String label, String part, String feature, double weight, boolean exact) {}

  /**
   * What shuffling one column among the rows does.
   *
   * @param change the mean size of the change in the machines' values
   * @param loss how much worse the auc, the accuracy of many classes or the rmse gets, if there are
   *     targets
   */
  public record Importance(String column, double change, OptionalDouble loss) {}

  /**
   * One term of a score.
   *
   * @param place the letter's or the node's, from 1, if it is one's
   * @param feature a column, that letter, that node's label or a feature's name; empty for a part
   *     as a whole
   * @param cell what the row has in that column, and otherwise empty
   * @param error the standard error of a value that is sampled, and otherwise zero
   */
  public record Contribution(
      String part, OptionalInt place, String feature, double value, String cell, double error) {}

  /**
   * One training example's term of a score.
   *
   * @param example its id, or its row in the training data
   * @param similarity the kernel's value for the two
   * @param target its class or number, and empty if the model has not kept that
   */
  public record Influence(String example, double similarity, double value, String target) {}

  /**
   * Why one row got its prediction. The bias and the contributions add up to the score.
   *
   * @param row its number in the source, from 1
   * @param label the class that the score speaks for: the positive one of two, or else the
   *     predicted one
   * @param score the prediction's own, except that of many calibrated classes it is the value
   *     before calibration
   * @param bias with reasons by column, it includes the mean of their terms over the {@link
   *     #backgroundRows}
   * @param influences the largest, in order
   */
  public record Reasons(
      long row,
      Optional<String> id,
      Prediction prediction,
      String label,
      double score,
      double bias,
      List<Contribution> contributions,
      List<Influence> influences) {}

  /**
   * One setting that a search tried.
   *
   * @param setting all that was varied but C, in words
   * @param c as it is written, or empty for a learner without it
   * @param score on held-out rows, by the search's {@link #metric}
   */
  public record Tried(String setting, String c, double score) {}

  Explanation(Model model) {
    this.model = model;
    this.parts = model.parts();
    this.weights = new FeatureWeights(parts);
    this.breakdown = new Lazy<>(() -> new Breakdown(parts));
  }

  /**
   * Returns the text of each kernel whose weight was learned, in the order of {@link
   * FitReport#kernelWeights}.
   */
  public List<String> mixedKernels() {
    return parts.provenance().mixedKernels();
  }

  /** Returns the metric of the search that made the model, if one did. */
  public Optional<String> metric() {
    return parts.provenance().search().map(Provenance.Searched::metric);
  }

  /** Returns what that search tried, the best first. */
  public List<Tried> trials() {
    return parts.provenance().search().stream()
        .flatMap(search -> search.bestFirst().stream())
        .map(tried -> new Tried(tried.setting(), tried.cost(), tried.score()))
        .toList();
  }

  /**
   * Returns that search's held-out score for the learned weights, their plain average and each
   * kernel alone.
   */
  public Map<String, Double> comparisons() {
    Map<String, Double> comparisons = new LinkedHashMap<>();
    parts
        .provenance()
        .search()
        .ifPresent(
            search ->
                search
                    .comparisons()
                    .forEach(tried -> comparisons.put(tried.setting(), tried.score())));
    return comparisons;
  }

  /** Says whether the weights are all there is to the model. Otherwise see {@link #importance}. */
  public boolean isExplicit() {
    return weights.attribution().explicit();
  }

  /**
   * Returns, for each score, up to this many of the highest weights and then of the lowest,
   * strongest first.
   */
  public List<Weight> weights(int most) {
    return weights.strongest(most).stream()
        .map(
            one ->
                new Weight(
                    one.label(),
                    one.share().part(),
                    one.share().feature(),
                    one.share().value(),
                    one.share().exact()))
        .toList();
  }

  /**
   * Returns the permutation importance of the columns among the model's own support vectors,
   * highest first.
   */
  public List<Importance> importance(Resources resources) {
    return importance(new PermutationImportance(parts, resources).ofSupport());
  }

  /** Returns the same among the rows of a source. */
  public List<Importance> importance(DataSource source, Resources resources) throws IOException {
    return importance(
        new PermutationImportance(parts, resources)
            .of(ScoredRows.read(parts, source.settings(), resources)));
  }

  private static List<Importance> importance(List<PermutationImportance.Column> columns) {
    return columns.stream()
        .map(one -> new Importance(one.name(), one.change(), one.loss()))
        .toList();
  }

  /**
   * Returns how many training rows the reasons by column compare a row with, or zero if there are
   * no such reasons.
   */
  public int backgroundRows() {
    return breakdown.get().byColumn().map(ColumnReasons::background).orElse(0);
  }

  /** Says whether those reasons are estimates, each with its {@link Contribution#error}. */
  public boolean isSampled() {
    return breakdown.get().byColumn().filter(ColumnReasons::isSampled).isPresent();
  }

  /**
   * Hands over the reasons for each row of a source in turn, each with up to this many influences.
   */
  public void reasons(
      DataSource source, int influences, Resources resources, Consumer<Reasons> consumer)
      throws IOException {
    GramMatrix<Example> matrix =
        GramMatrix.against(parts.expansion().kernel(), parts.expansion().support())
            .resources(resources);
    try (PredictionStream stream = model.predict(source, resources)) {
      Preprocessing.Encoder encoder = parts.preprocessing().in(stream.header());
      List<Asked> waiting = new ArrayList<>();
      for (boolean more = stream.next(); more; ) {
        if (!stream.prediction().isEmpty()) {
          waiting.add(
              new Asked(
                  stream.row(),
                  encoder.encode(stream.row(), new Remarks()),
                  stream.id(),
                  stream.prediction()));
        }
        more = stream.next();
        if (!more || waiting.size() == ROWS_AT_ONCE) {
          answer(waiting, matrix, influences, resources, consumer);
          waiting.clear();
        }
      }
    }
  }

  private record Asked(Row row, Example example, Optional<String> id, Prediction prediction) {}

  private void answer(
      List<Asked> rows,
      GramMatrix<Example> matrix,
      int influences,
      Resources resources,
      Consumer<Reasons> consumer) {
    List<Example> examples = rows.stream().map(Asked::example).toList();
    List<ClassFunction> functions = weights.functions();
    List<ClassFunction> scores =
        rows.stream()
            .map(
                asked ->
                    functions.get(
                        functions.size() == 1
                            ? 0
                            : model.classes().indexOf(asked.prediction.label())))
            .toList();
    List<Breakdown.Terms> terms = breakdown.get().of(examples, scores, resources.threads());
    PrimitiveIterator.OfInt next = IntStream.range(0, rows.size()).iterator();
    matrix.forEachRow(
        examples,
        similarities -> {
          int k = next.nextInt();
          Asked asked = rows.get(k);
          ClassFunction score = scores.get(k);
          consumer.accept(
              new Reasons(
                  asked.row.recordNumber(),
                  asked.id,
                  asked.prediction,
                  score.label(),
                  score.bias() + Dense.dot(score.coefficients(), similarities),
                  terms.get(k).bias(),
                  contributions(terms.get(k), asked.row),
                  influences(score.coefficients(), similarities, influences)));
        });
  }

  private List<Contribution> contributions(Breakdown.Terms terms, Row row) {
    String part = breakdown.get().byColumn().map(ColumnReasons::part).orElse("");
    return Stream.concat(
            terms.columns().stream()
                .map(
                    reason ->
                        new Contribution(
                            part,
                            OptionalInt.empty(),
                            reason.column(),
                            reason.value(),
                            row.text(
                                parts
                                    .preprocessing()
                                    .position(row.table().header(), reason.column())),
                            reason.error())),
            terms.others().stream()
                .map(
                    share ->
                        new Contribution(
                            share.part(),
                            share.place() < 0
                                ? OptionalInt.empty()
                                : OptionalInt.of(share.place() + 1),
                            share.feature(),
                            share.value(),
                            "",
                            0)))
        .toList();
  }

  private List<Influence> influences(double[] coefficients, double[] similarities, int most) {
    List<String> names = parts.provenance().supportNames();
    List<String> targets = parts.provenance().supportTargets();
    return IntStream.range(0, coefficients.length)
        .filter(k -> coefficients[k] * similarities[k] != 0)
        .boxed()
        .sorted(Comparator.comparingDouble(k -> -Math.abs(coefficients[k] * similarities[k])))
        .limit(most)
        .map(
            k ->
                new Influence(
                    names.isEmpty() ? "support vector " + (k + 1) : names.get(k),
                    similarities[k],
                    coefficients[k] * similarities[k],
                    targets.isEmpty() ? "" : targets.get(k)))
        .toList();
  }
}
