package org.gramian.data.internal.predict;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.gramian.data.internal.cover.Coverage;
import org.gramian.data.internal.encode.Example;
import org.gramian.data.internal.io.Remarks;
import org.gramian.data.internal.store.ModelParts;
import org.gramian.data.internal.table.Row;
import org.gramian.internal.run.Workers;

/** Adds to a model's answers how sure they are, as far as the model can say. */
public record Doubting(ModelParts model) {
  /** Takes the rows that the examples were made of. */
  public List<Answer> add(
      List<Answer> answers, List<Example> examples, List<Row> rows, int threads) {
    // A stand-in for a wild value would make its row look like a known one.
    return add(
        answers,
        examples,
        () ->
            model
                .preprocessing()
                .unbounded()
                .in(rows.get(0).table().header())
                .encode(rows, threads, new Remarks()),
        threads);
  }

  /** Takes examples that have no stand-ins. */
  public List<Answer> add(List<Answer> answers, List<Example> examples, int threads) {
    return add(answers, examples, () -> examples, threads);
  }

  private List<Answer> add(
      List<Answer> answers, List<Example> examples, Supplier<List<Example>> asGiven, int threads) {
    ModelParts.Uncertainty parts = model.uncertainty();
    if (parts.equals(ModelParts.Uncertainty.NONE) || answers.isEmpty()) {
      return answers;
    }
    try (Workers workers = new Workers(threads)) {
      Optional<double[]> variances = parts.posterior().map(own -> own.variances(examples, workers));
      Optional<List<Coverage.Place>> places =
          parts.coverage().map(own -> own.places(asGiven.get(), workers));
      return IntStream.range(0, answers.size())
          .mapToObj(
              row -> {
                Answer answer = answers.get(row);
                Doubt own = variances.map(all -> Doubt.ofSd(sd(all[row]))).orElse(Doubt.NONE);
                return answer.isEmpty() || (variances.isPresent() && !Double.isFinite(own.sd()))
                    ? Answer.EMPTY
                    : answer.with(
                        places.map(all -> covered(answer, own, all.get(row))).orElse(own));
              })
          .toList();
    }
  }

  private double sd(double variance) {
    return Math.sqrt(variance) * ((ModelParts.Quantity) model.output()).scale().unit();
  }

  private Doubt covered(Answer answer, Doubt own, Coverage.Place place) {
    double reach = place.reach() * own.unit();
    return new Doubt(
        own.sd(),
        answer.value() - reach,
        answer.value() + reach,
        answer.scores() == null
            ? List.of()
            : model
                .uncertainty()
                .coverage()
                .orElseThrow()
                .plausible(answer.classes(), answer.classification()),
        place.novelty());
  }
}
