package org.gramian.pipeline;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.gramian.Resources;
import org.gramian.data.internal.encode.Example;
import org.gramian.data.internal.encode.Preprocessing;
import org.gramian.data.internal.explain.ClassFunction;
import org.gramian.data.internal.explain.FeatureWeights;
import org.gramian.data.internal.explain.PermutationImportance;
import org.gramian.data.internal.io.Remarks;
import org.gramian.data.internal.predict.ScoredRows;
import org.gramian.data.internal.store.ModelParts;
import org.gramian.data.internal.store.Provenance;
import org.gramian.internal.arithmetic.Dense;
import org.gramian.internal.explain.Attribution;
import org.gramian.kernel.GramMatrix;
import org.gramian.model.FitReport;

/** What a model has learned, and why it predicts what it does. It is for one thread at a time. */
public final class Explanation {
  private static final int ROWS_AT_ONCE = 64;

  private final Model model;
  private final ModelParts parts;
  private final FeatureWeights weights;
  private final Map<ClassFunction, Attribution.Sum<Example>> sums = new HashMap<>();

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
   * @param feature that letter, that node's label or a feature's name; empty for a part as a whole
   */
  public record Contribution(String part, OptionalInt place, String feature, double value) {}

  /**
   * One training example's term of a score.
   *
   * @param example its id, or its row in the training data
   * @param similarity the kernel's value for the two
   */
  public record Influence(String example, double similarity, double value) {}

  /**
   * Why one row got its prediction. The bias and the contributions add up to the score.
   *
   * @param row its number in the source, from 1
   * @param label the class that the score speaks for: the positive one of two, or else the
   *     predicted one
   * @param score the prediction's own, except that of many calibrated classes it is the value
   *     before calibration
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
      List<Example> examples = new ArrayList<>();
      List<Function<double[], Reasons>> waiting = new ArrayList<>();
      for (boolean more = stream.next(); more; ) {
        if (!stream.prediction().isEmpty()) {
          Example example = encoder.encode(stream.row(), new Remarks());
          examples.add(example);
          waiting.add(
              reasons(
                  example,
                  stream.row().recordNumber(),
                  stream.id(),
                  stream.prediction(),
                  influences));
        }
        more = stream.next();
        if (!more || examples.size() == ROWS_AT_ONCE) {
          Iterator<Function<double[], Reasons>> next = waiting.iterator();
          matrix.forEachRow(
              examples, similarities -> consumer.accept(next.next().apply(similarities)));
          examples.clear();
          waiting.clear();
        }
      }
    }
  }

  /** Returns what completes the reasons, given the row's kernel values. */
  private Function<double[], Reasons> reasons(
      Example example, long row, Optional<String> id, Prediction prediction, int influences) {
    ClassFunction score =
        weights
            .functions()
            .get(weights.functions().size() == 1 ? 0 : model.classes().indexOf(prediction.label()));
    List<Contribution> contributions =
        sums
            .computeIfAbsent(score, own -> weights.attribution().under().apply(own.coefficients()))
            .shares()
            .apply(example)
            .stream()
            .map(
                share ->
                    new Contribution(
                        share.part(),
                        share.place() < 0 ? OptionalInt.empty() : OptionalInt.of(share.place() + 1),
                        share.feature(),
                        share.value()))
            .toList();
    return similarities ->
        new Reasons(
            row,
            id,
            prediction,
            score.label(),
            score.bias() + Dense.dot(score.coefficients(), similarities),
            score.bias(),
            contributions,
            influences(score.coefficients(), similarities, influences));
  }

  private List<Influence> influences(double[] coefficients, double[] similarities, int most) {
    List<String> names = parts.provenance().supportNames();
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
                    coefficients[k] * similarities[k]))
        .toList();
  }
}
