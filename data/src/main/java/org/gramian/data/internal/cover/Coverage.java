package org.gramian.data.internal.cover;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.gramian.data.internal.encode.Example;
import org.gramian.data.internal.schema.Label;
import org.gramian.internal.run.Lazy;
import org.gramian.internal.run.Workers;
import org.gramian.kernel.Kernel;
import org.gramian.model.Classification;

/** What a model learned from its held-out predictions. It is safe for many threads. */
public final class Coverage {
  /** Distances that differ by this share are equal but for rounding. */
  private static final double TIE = 1e-12;

  private final Parts parts;
  private final Lazy<Neighbours> neighbours;

  /**
   * What a model file holds of it.
   *
   * @param level the share of the targets to hold
   * @param limit the most by which a target may stray: an error over its row's difficulty, or how
   *     far a class's score lies below the highest
   * @param known training rows
   * @param gaps each one's squared distance to the nearest other, rising
   * @param difficulty is present in a regression
   */
  public record Parts(
      double level,
      double limit,
      List<Example> known,
      double[] gaps,
      Optional<Difficulty> difficulty) {}

  /**
   * Where a row lies among the known ones.
   *
   * @param reach how far a regression's interval extends to either side, for a Gaussian process in
   *     sds
   */
  public record Place(double novelty, double reach) {}

  public Coverage(Kernel<Example> kernel, Parts parts) {
    this.parts = parts;
    this.neighbours = new Lazy<>(() -> new Neighbours(kernel, parts.known));
  }

  public Parts parts() {
    return parts;
  }

  public List<Place> places(List<Example> examples, Workers workers) {
    Place[] places = new Place[examples.size()];
    neighbours
        .get()
        .forEach(
            examples,
            workers,
            (row, squares) ->
                places[row] =
                    new Place(
                        novelty(Arrays.stream(squares).min().orElseThrow()),
                        parts
                            .difficulty
                            .map(own -> parts.limit * own.of(own.signs(squares, any -> true)))
                            .orElse(Double.NaN)));
    return List.of(places);
  }

  private double novelty(double gap) {
    return (double) Arrays.stream(parts.gaps).takeWhile(other -> other < (1 - TIE) * gap).count()
        / parts.gaps.length;
  }

  /**
   * Returns the predicted class, and then the others that cannot be ruled out, the likeliest first.
   */
  public List<Label> plausible(List<Label> classes, Classification<Label> answer) {
    double highest = highest(classes, answer);
    return Stream.concat(
            Stream.of(answer.label()),
            classes.stream()
                .filter(label -> highest - answer.score(label) <= parts.limit)
                .sorted(Comparator.comparingDouble(label -> -answer.score(label))))
        .distinct()
        .toList();
  }

  /**
   * Returns how far a class's score lies below the highest, which is infinite for one that the
   * model lacks.
   */
  public static double shortfall(List<Label> classes, Classification<Label> answer, Label label) {
    return highest(classes, answer) - answer.score(label);
  }

  private static double highest(List<Label> classes, Classification<Label> answer) {
    return classes.stream().mapToDouble(answer::score).max().orElseThrow();
  }
}
