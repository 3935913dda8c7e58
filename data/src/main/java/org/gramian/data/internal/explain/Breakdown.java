package org.gramian.data.internal.explain;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.gramian.data.internal.encode.Example;
import org.gramian.data.internal.language.KernelPlan;
import org.gramian.data.internal.store.ModelParts;
import org.gramian.internal.explain.Attribution;

/**
 * Takes rows' scores apart: by column where the kernel reads numbers or categories, and otherwise
 * by letter, node or feature. It is for one thread at a time.
 */
public final class Breakdown {
  private final Optional<ColumnReasons> byColumn;
  private final Optional<Attribution<Example>> others;
  private final Map<ClassFunction, Attribution.Sum<Example>> sums = new HashMap<>();

  /** All of these add up to the score. */
  public record Terms(
      double bias, List<ColumnReasons.Reason> columns, List<Attribution.Share> others) {}

  public Breakdown(ModelParts model) {
    this.byColumn = ColumnReasons.of(model);
    this.others =
        (byColumn.isEmpty()
                ? Optional.of(model.expansion().kernel())
                : Optional.of(ColumnReasons.terms(model, false))
                    .filter(terms -> !terms.isEmpty())
                    .map(terms -> KernelPlan.ofTerms(terms).kernel(model.preprocessing())))
            .map(kernel -> FeatureWeights.attribution(kernel, model));
  }

  public Optional<ColumnReasons> byColumn() {
    return byColumn;
  }

  /** Takes the function to explain for each row. */
  public List<Terms> of(List<Example> rows, List<ClassFunction> scores, int threads) {
    Optional<List<List<ColumnReasons.Reason>>> columns =
        byColumn.map(
            own ->
                own.of(rows, scores.stream().map(ClassFunction::coefficients).toList(), threads));
    return IntStream.range(0, rows.size())
        .mapToObj(
            row -> {
              ClassFunction score = scores.get(row);
              return new Terms(
                  score.bias()
                      + byColumn.map(own -> own.baseline(score.coefficients())).orElse(0.0),
                  columns.map(all -> all.get(row)).orElse(List.of()),
                  others(rows.get(row), score));
            })
        .toList();
  }

  /** Returns the terms by letter, node or feature. */
  public List<Attribution.Share> others(Example row, ClassFunction score) {
    return others
        .map(
            own ->
                sums.computeIfAbsent(score, unused -> own.under().apply(score.coefficients()))
                    .shares()
                    .apply(row))
        .orElse(List.of());
  }
}
