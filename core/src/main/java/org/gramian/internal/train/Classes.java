package org.gramian.internal.train;

import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.gramian.InputException;
import org.gramian.Message;
import org.gramian.internal.machine.ClassScheme;
import org.gramian.internal.option.ClassWeights;
import org.gramian.internal.option.Option;
import org.gramian.internal.option.Options;
import org.gramian.internal.setting.Remedies;
import org.gramian.internal.solver.Problem;
import org.gramian.internal.text.Numbers;
import org.gramian.internal.text.Text;
import org.gramian.model.Multiclass;

/** The classes of a training set: their order, their rows and their weights. */
public final class Classes<L extends Comparable<? super L>> {
  /** One against one, these need half a million machines. */
  private static final int MOST_IN_PAIRS = 1000;

  public static final int MOST = 10_000;
  private static final Set<String> AFFIRMATIVE = Set.of("1", "+1", "1.0", "true", "yes");

  private final List<L> labels;
  private final int[] classOf;
  private final int[][] members;
  private final double[] weights;
  private final ClassScheme scheme;
  private final double[] classWeights;
  private final IntPredicate taking;

  public static <L extends Comparable<? super L>> Classes<L> of(
      List<L> rowLabels, double[] rowWeights, Options options) {
    return new Classes<>(
        List.copyOf(new TreeSet<>(new LinkedHashSet<>(rowLabels))), rowLabels, rowWeights, options);
  }

  /** Takes the sorted classes, of which these rows may have only some. */
  public Classes(List<L> labels, List<L> rowLabels, double[] rowWeights, Options options) {
    this.labels = labels;
    checkCount(options.get(Option.MULTICLASS));
    classOf = positions(rowLabels);
    members = membersOf(classOf, labels.size());
    ClassWeights wanted = options.get(Option.CLASS_WEIGHT);
    classWeights = wanted.balanced() ? balancedWeights(rowWeights) : namedWeights(wanted.named());
    weights = new double[classOf.length];
    Arrays.setAll(weights, row -> rowWeights[row] * classWeights[classOf[row]]);
    scheme =
        new ClassScheme(
            labels.size(),
            options.get(Option.MULTICLASS),
            positive(options.given(Option.POSITIVE)));
    taking = row -> true;
  }

  private Classes(Classes<L> all, IntPredicate taking) {
    this.labels = all.labels;
    this.classOf = all.classOf;
    this.members = all.members;
    this.weights = all.weights;
    this.scheme = all.scheme;
    this.classWeights = all.classWeights;
    this.taking = taking;
  }

  /** Returns the same classes, with only the rows that pass a test in their problems. */
  public Classes<L> only(IntPredicate rows) {
    return new Classes<>(this, rows);
  }

  /** Returns a contest's problem, with targets of ±1 and C times each row's weight for a bound. */
  Problem problem(ClassScheme.Contest contest, double c) {
    int[] all = rows(contest);
    int count = 0;
    for (int row : all) {
      all[count] = row;
      count += taking.test(row) ? 1 : 0;
    }
    int[] rows = Arrays.copyOf(all, count);
    double[] targets = new double[rows.length];
    double[] lower = new double[rows.length];
    double[] upper = new double[rows.length];
    for (int i = 0; i < rows.length; i++) {
      targets[i] = classOf[rows[i]] == contest.positive() ? 1 : -1;
      (targets[i] > 0 ? upper : lower)[i] = targets[i] * c * weights[rows[i]];
    }
    return new Problem(rows, targets, lower, upper, 0);
  }

  private int[] positions(List<L> rowLabels) {
    Map<L, Integer> known = new HashMap<>();
    Function<L, Integer> search = label -> Collections.binarySearch(labels, label);
    int[] positions = new int[rowLabels.size()];
    int row = 0;
    for (L label : rowLabels) {
      positions[row++] = known.computeIfAbsent(label, search);
    }
    return positions;
  }

  private void checkCount(Multiclass multiclass) {
    if (labels.size() == 1) {
      throw new InputException(
          Message.of(
              "every row has the class "
                  + Text.quoted(labels.get(0))
                  + ", and a classifier needs two. Add rows of another class; learning from one class"
                  + " alone is the job of a one-class SVM (",
              Remedies.ONE_CLASS,
              ")."));
    }
    if (labels.size() > (multiclass == Multiclass.ONE_AGAINST_ONE ? MOST_IN_PAIRS : MOST)) {
      throw new InputException(
          "there are "
              + Numbers.grouped(labels.size())
              + " classes; the limit is "
              + Numbers.grouped(MOST_IN_PAIRS)
              + " one against one and "
              + Numbers.grouped(MOST)
              + " one against the rest. If the labels are quantities, use regression (svr).");
    }
  }

  private static int[][] membersOf(int[] classOf, int classes) {
    int[] counts = new int[classes];
    for (int c : classOf) {
      counts[c]++;
    }
    int[][] members = new int[classes][];
    Arrays.setAll(members, c -> new int[counts[c]]);
    for (int row = classOf.length - 1; row >= 0; row--) {
      members[classOf[row]][--counts[classOf[row]]] = row;
    }
    return members;
  }

  private double[] balancedWeights(double[] rowWeights) {
    double share = Arrays.stream(rowWeights).sum() / labels.size();
    return Arrays.stream(members)
        .mapToDouble(rows -> share / Arrays.stream(rows).mapToDouble(row -> rowWeights[row]).sum())
        .toArray();
  }

  private double[] namedWeights(Map<?, Double> named) {
    double[] classWeights = WeightedRows.equalWeights(labels.size());
    named.forEach((label, weight) -> classWeights[find(label, "give a weight to")] = weight);
    return classWeights;
  }

  /** Says whether a class's name makes it the positive one. */
  public static boolean isAffirmative(Object label) {
    return AFFIRMATIVE.contains(label.toString().toLowerCase(Locale.ROOT));
  }

  private int positive(Optional<Object> named) {
    if (labels.size() > 2) {
      if (named.isPresent()) {
        throw new InputException(
            "only one of two classes can be the positive one, and there are "
                + labels.size()
                + ".");
      }
      return 0;
    }
    if (named.isPresent()) {
      return find(named.get(), "take as positive");
    }
    return usualPositive(labels, members[0].length, members[1].length);
  }

  /**
   * Returns the position of the positive one of two classes with so many rows, if none is named.
   */
  public static int usualPositive(List<?> labels, long first, long second) {
    if (isAffirmative(labels.get(0)) != isAffirmative(labels.get(1))) {
      return isAffirmative(labels.get(0)) ? 0 : 1;
    }
    return first < second ? 0 : 1;
  }

  public int find(Object label, String purpose) {
    return find(labels, label, purpose);
  }

  public static int find(List<?> labels, Object label, String purpose) {
    int position = labels.indexOf(label);
    if (position < 0) {
      throw new InputException(
          "there is no class "
              + Text.quoted(label)
              + " to "
              + purpose
              + ". The classes are "
              + Text.listed(labels)
              + ".");
    }
    return position;
  }

  /** Returns the weights of the classes, or none if they are all alike. */
  public List<Double> factors() {
    return Arrays.stream(classWeights).distinct().count() == 1
        ? List.of()
        : Arrays.stream(classWeights).boxed().toList();
  }

  public double factor(int c) {
    return classWeights[c];
  }

  public List<L> labels() {
    return labels;
  }

  public ClassScheme scheme() {
    return scheme;
  }

  /** Returns the rows, divided so that each machine has all of a group or none of it. */
  List<int[]> groups() {
    return scheme.contests().size() > 1 && scheme.multiclass() == Multiclass.ONE_AGAINST_ONE
        ? List.of(members)
        : List.<int[]>of(IntStream.range(0, classOf.length).toArray());
  }

  public int[] members(int c) {
    return members[c];
  }

  /** Returns the largest ν that is feasible in every contest. */
  public double largestNu() {
    double[] totals =
        Arrays.stream(members)
            .mapToDouble(rows -> Arrays.stream(rows).mapToDouble(row -> weights[row]).sum())
            .toArray();
    double all = Arrays.stream(totals).sum();
    double largest = 1;
    for (ClassScheme.Contest contest : scheme.contests()) {
      double own = totals[contest.positive()];
      double other =
          contest.negative() == ClassScheme.REST ? all - own : totals[contest.negative()];
      largest = Math.min(largest, 2 * Math.min(own, other) / (own + other));
    }
    // The sums of weights are rounded.
    return largest * (1 + 1e-12);
  }

  public int rowCount() {
    return classOf.length;
  }

  public int of(int row) {
    return classOf[row];
  }

  /** Returns each row's own weight times its class's. */
  double[] weights() {
    return weights;
  }

  public int size(ClassScheme.Contest contest) {
    return contest.negative() == ClassScheme.REST
        ? classOf.length
        : members[contest.positive()].length + members[contest.negative()].length;
  }

  /** Returns the rows that take part in a contest, in their order. */
  public int[] rows(ClassScheme.Contest contest) {
    if (contest.negative() == ClassScheme.REST) {
      return IntStream.range(0, classOf.length).toArray();
    }
    int[] first = members[contest.positive()];
    int[] second = members[contest.negative()];
    int[] rows = Arrays.copyOf(first, first.length + second.length);
    System.arraycopy(second, 0, rows, first.length, second.length);
    Arrays.sort(rows);
    return rows;
  }

  public String describe(ClassScheme.Contest contest) {
    String other =
        contest.negative() == ClassScheme.REST
            ? "the rest"
            : Text.quoted(labels.get(contest.negative()));
    return "class " + Text.quoted(labels.get(contest.positive())) + " from " + other;
  }
}
