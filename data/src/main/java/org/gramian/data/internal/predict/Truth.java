package org.gramian.data.internal.predict;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.gramian.InputException;
import org.gramian.Listener;
import org.gramian.data.internal.schema.Label;
import org.gramian.data.internal.schema.Labels;
import org.gramian.data.internal.schema.Target;
import org.gramian.data.internal.table.Row;
import org.gramian.internal.fold.Fold;
import org.gramian.internal.learner.LearnerType;
import org.gramian.internal.text.Text;

/**
 * The targets of some rows: classes, or else numbers.
 *
 * @param positive the class that precision and recall speak of, if a model has two: the outliers,
 *     where it looks for those
 */
public record Truth(List<Label> labels, double[] numbers, Optional<Label> positive) {
  public static final Labels OUTLIERS = new Labels(List.of(Label.of("-1"), Label.of("1")));

  public static Truth of(double[] numbers) {
    return new Truth(List.of(), numbers, Optional.empty());
  }

  public static Truth of(
      LearnerType learner,
      Optional<String> positive,
      Target target,
      List<Row> rows,
      Listener listener) {
    return learner.classifies()
        ? of(learner, positive, target.name(), target.labels(rows), listener)
        : of(target.numbers(rows));
  }

  static Truth of(
      LearnerType learner,
      Optional<String> positive,
      String column,
      List<Label> labels,
      Listener listener) {
    return learner.target() == LearnerType.Target.NONE
        ? new Truth(
            asOutliers(labels, column, listener), new double[0], Optional.of(OUTLIERS.get(0)))
        : new Truth(labels, new double[0], positive.map(Label::of));
  }

  /** Of two labels the rarer marks the outliers, unless they are the model's own -1 and 1. */
  private static List<Label> asOutliers(List<Label> labels, String column, Listener listener) {
    if (OUTLIERS.containsAll(new HashSet<>(labels))) {
      return labels;
    }
    List<List<Label>> kinds =
        labels.stream()
            .collect(Collectors.groupingBy(Label::essence, TreeMap::new, Collectors.toList()))
            .values()
            .stream()
            .sorted(Comparator.comparingInt(List::size))
            .toList();
    if (kinds.size() != 2 || kinds.get(0).size() == kinds.get(1).size()) {
      throw new InputException(
          "scoring a one-class model takes two labels, of which the rarer marks the outliers, and "
              + Text.quoted(column)
              + " has "
              + Text.listed(kinds.stream().map(kind -> kind.get(0)).toList())
              + (kinds.size() == 2 ? " equally often" : "")
              + ". Mark usual rows with 1 and outliers with -1.");
    }
    listener.note(
        "The outliers, -1, are the rows whose "
            + Text.quoted(column)
            + " is "
            + Text.quoted(kinds.get(0).get(0))
            + ", the rarer label.");
    Set<Label> rare = new HashSet<>(kinds.get(0));
    return labels.stream().map(label -> OUTLIERS.get(rare.contains(label) ? 0 : 1)).toList();
  }

  public boolean hasClasses() {
    return !labels.isEmpty();
  }

  public Truth of(int[] rows) {
    return hasClasses()
        ? new Truth(Fold.select(labels, rows), numbers, positive)
        : of(Arrays.stream(rows).mapToDouble(row -> numbers[row]).toArray());
  }

  /** Returns the rows of each class, in the order of the classes. */
  public SortedMap<Label, Long> sizes() {
    return labels.stream()
        .collect(Collectors.groupingBy(label -> label, TreeMap::new, Collectors.counting()));
  }
}
