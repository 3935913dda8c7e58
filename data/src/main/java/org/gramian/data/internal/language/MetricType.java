package org.gramian.data.internal.language;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gramian.InputException;
import org.gramian.Vector;
import org.gramian.data.Arguments;
import org.gramian.data.Parameter;
import org.gramian.data.internal.io.Decimals;
import org.gramian.internal.metric.MetricLearning;
import org.gramian.internal.metric.Projection;
import org.gramian.internal.metric.Steps;
import org.gramian.internal.metric.VectorMetric;
import org.gramian.internal.text.Numbers;
import org.gramian.internal.text.Text;
import org.gramian.kernel.Kernel;
import org.gramian.kernel.Kernels;

/** The kernel {@code metric}, and how its learned numbers are written. */
public final class MetricType {
  public static final String NAME = "metric";

  static final String FULL = "full";
  static final String ROUNDS = "rounds";
  static final String STEPS = "steps";

  private static final String KNOTS = "knots";
  static final String SCALES = "scales";
  private static final String AXES = "axes";

  /** A metric is an estimate, and the rest of the fit takes it as it is printed. */
  private static final int DIGITS = 4;

  static final BuiltIn<Vector> TYPE =
      BuiltIn.of(
              NAME,
              Vector.class,
              MetricType::create,
              Parameter.flag(FULL),
              upToAHundred(STEPS, 0),
              upToAHundred(ROUNDS, 4),
              Parameter.text(KNOTS),
              Parameter.text(SCALES),
              Parameter.text(AXES))
          .settledBy(
              (given, training) ->
                  isSettled(given) || training.isEmpty()
                      ? given
                      : MetricTeacher.unlearned(given, training));

  private MetricType() {}

  private static Parameter upToAHundred(String name, double usual) {
    return new Parameter(
        name,
        usual,
        x -> x >= 0 && x <= 100 && x == (int) x,
        "a whole number from 0 to 100",
        false);
  }

  static boolean isOpen(Node node) {
    return node.name().equals(NAME) && !isSettled(node.arguments());
  }

  private static boolean isSettled(Arguments given) {
    return given.has(SCALES) || given.has(AXES);
  }

  private static Kernel<Vector> create(Arguments given) {
    if (given.has(KNOTS) && !isSettled(given)) {
      throw new InputException("knots go with scales or axes. Give those too, or leave knots out.");
    }
    // One that is open has met no rows, and is only being checked.
    return isSettled(given) ? Kernels.linear().on(read(given)) : Kernels.linear();
  }

  /** Returns the arguments with what was learned. */
  static Arguments settled(
      Arguments given, Optional<Steps> steps, Projection projection, int rounds) {
    Arguments all = given.with(ROUNDS, (double) rounds);
    if (steps.isPresent()) {
      all =
          all.with(
              KNOTS,
              steps.get().flights().stream()
                  .map(MetricType::written)
                  .collect(Collectors.joining("; ")));
    }
    return projection instanceof Projection.Full full
        ? all.with(
            AXES, full.axes().stream().map(MetricType::written).collect(Collectors.joining("; ")))
        : all.with(SCALES, written(((Projection.Diagonal) projection).scales()));
  }

  private static String written(Steps.Flight flight) {
    return flight.index()
        + ":"
        + Arrays.stream(flight.knots()).mapToObj(Numbers::exact).collect(Collectors.joining(" "));
  }

  private static String written(Vector vector) {
    return IntStream.range(0, vector.entries())
        .filter(entry -> vector.value(entry) != 0)
        .mapToObj(entry -> vector.index(entry) + ":" + Numbers.rounded(vector.value(entry), DIGITS))
        .collect(Collectors.joining(" "));
  }

  /** Returns the map of a metric that is settled. */
  public static VectorMetric read(Arguments given) {
    if (given.has(SCALES) && given.has(AXES)) {
      throw new InputException("scales and axes both give the metric. Keep one.");
    }
    if (given.whole(STEPS) > 0 && !given.has(KNOTS)) {
      throw new InputException("these steps have scales or axes, but no knots. Give those too.");
    }
    return new VectorMetric(
        Optional.of(given)
            .filter(own -> own.has(KNOTS))
            .map(own -> new Steps(items(own.text(KNOTS), ";").map(MetricType::flight).toList())),
        given.has(AXES)
            ? full(given.text(AXES))
            : new Projection.Diagonal(vector(given.text(SCALES))),
        new Node(NAME, Optional.of(TYPE), given, List.of(), new Node.Site(0)).call(false));
  }

  private static Projection full(String text) {
    List<Vector> axes = items(text, ";").map(MetricType::vector).toList();
    if (axes.size() > MetricLearning.MOST_FEATURES) {
      throw new InputException(
          "a metric may have " + Numbers.grouped(MetricLearning.MOST_FEATURES) + " axes at most.");
    }
    return new Projection.Full(axes);
  }

  private static Stream<String> items(String text, String separator) {
    return Stream.of(text.split(separator, -1)).map(String::strip).filter(item -> !item.isEmpty());
  }

  private static Steps.Flight flight(String text) {
    double[] knots = items(afterIndex(text), " ").mapToDouble(MetricType::number).toArray();
    if (knots.length < 2
        || IntStream.range(1, knots.length).anyMatch(k -> knots[k] <= knots[k - 1])) {
      throw new InputException(
          Text.quoted(text) + " must have two knots or more, each above the last.");
    }
    return new Steps.Flight(index(text), knots);
  }

  private static Vector vector(String text) {
    List<String> entries = items(text, " ").toList();
    return Vector.sparse(
        entries.stream().mapToInt(MetricType::index).toArray(),
        entries.stream().mapToDouble(entry -> number(afterIndex(entry))).toArray());
  }

  private static String afterIndex(String text) {
    return text.substring(text.indexOf(':') + 1);
  }

  private static int index(String text) {
    double index = Decimals.parse(text.substring(0, Math.max(0, text.indexOf(':'))));
    if (!(index >= 0 && index == (int) index)) {
      throw new InputException(
          Text.quoted(text) + " must begin with a feature's index and a colon, as 0:1.5 does.");
    }
    return (int) index;
  }

  private static double number(String text) {
    double number = Decimals.parse(text);
    if (!Double.isFinite(number)) {
      throw new InputException(Text.quoted(text) + " in a metric is no finite number.");
    }
    return number;
  }
}
