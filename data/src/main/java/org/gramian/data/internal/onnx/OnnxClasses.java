package org.gramian.data.internal.onnx;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.gramian.InputException;
import org.gramian.Message;
import org.gramian.data.internal.schema.Label;
import org.gramian.internal.machine.Calibration;
import org.gramian.internal.machine.ClassScheme;
import org.gramian.internal.machine.Decision;
import org.gramian.internal.machine.PlattCurve;
import org.gramian.internal.setting.Remedies;
import org.gramian.model.Multiclass;

/**
 * The way from the values of a classifier's machines to its outputs, as {@link ClassScheme} goes
 * it.
 */
record OnnxClasses(OnnxGraph graph, List<Label> labels, ClassScheme scheme) {
  /** The graph for coupling grows with the classes, and its matrices with their square. */
  private static final int MOST_COUPLED = 200;

  void addOutputs(String values) {
    String scores =
        scheme
            .calibration()
            .map(calibration -> logOdds(values, calibration))
            .orElseGet(() -> uncalibrated(values));
    String best = graph.op("ArgMax", Map.of("axis", 1, "keepdims", 0), merits(scores));
    List<String> names = labels.stream().map(Label::toString).toList();
    if (names.stream().allMatch(name -> name.matches("0|-?[1-9]\\d{0,17}"))) {
      graph.output(
          "label",
          graph.op(
              "Gather", graph.wholes(names.stream().mapToLong(Long::parseLong).toArray()), best),
          OnnxGraph.INT64);
    } else {
      graph.output("label", graph.op("Gather", graph.texts(names), best), OnnxGraph.STRING);
    }
    graph.output("scores", scores, OnnxGraph.DOUBLE, labels.size());
    if (scheme.calibration().isPresent()) {
      graph.output("probabilities", probability(scores), OnnxGraph.DOUBLE, labels.size());
    }
    graph.describe("classes", String.join("\n", names));
  }

  /** Returns what is highest for the class that is predicted. */
  private String merits(String scores) {
    if (scheme.cut().isPresent()) {
      String above =
          graph.op(
              "Greater",
              graph.slice(scores, 1, scheme.positive(), scheme.positive() + 1L),
              graph.number(scheme.cut().getAsDouble()));
      return bothSides(graph.affine(2, graph.indicator(above), -1));
    }
    List<Double> weights = scheme.decision().weights();
    return weights.isEmpty()
        ? scores
        : graph.op(
            "Mul",
            probability(scores),
            graph.row(weights.stream().mapToDouble(Double::doubleValue).toArray()));
  }

  private String uncalibrated(String values) {
    if (labels.size() == 2) {
      return bothSides(values);
    }
    if (scheme.multiclass() == Multiclass.ONE_AGAINST_REST) {
      return values;
    }
    String wins = graph.indicator(graph.op("GreaterOrEqual", values, graph.number(0)));
    String votes = byClass(wins, 1);
    if (!scheme.decision().margins()) {
      return votes;
    }
    String margins = byClass(values, 0);
    return graph.op(
        "Add",
        votes,
        graph.affine(
            Decision.LARGEST_FRACTION,
            graph.op("Div", margins, graph.affine(1, graph.op("Abs", margins), 1)),
            0));
  }

  private String byClass(String shares, double whole) {
    return graph.op("Squeeze", graph.sum(byPair(shares, whole), 2), graph.wholes(2));
  }

  private String bothSides(String score) {
    return graph.op(
        "Mul",
        score,
        graph.row(scheme.positive() == 0 ? new double[] {1, -1} : new double[] {-1, 1}));
  }

  /**
   * Spreads each machine's share for its earlier class into a square of each class's share against
   * each other. The later class has the rest of a whole.
   */
  private String byPair(String shares, double whole) {
    int classes = labels.size();
    List<ClassScheme.Contest> pairs = scheme.contests();
    long[] sources = new long[classes * classes];
    Arrays.fill(sources, 2L * pairs.size());
    for (int m = 0; m < pairs.size(); m++) {
      sources[pairs.get(m).positive() * classes + pairs.get(m).negative()] = m;
      sources[pairs.get(m).negative() * classes + pairs.get(m).positive()] =
          (long) pairs.size() + m;
    }
    String both = graph.op("Concat", Map.of("axis", 1), shares, graph.affine(-1, shares, whole));
    String flat =
        graph.op(
            "Gather",
            Map.of("axis", 1),
            graph.op("Pad", both, graph.wholes(0, 0, 0, 1)),
            graph.wholes(sources));
    return graph.op("Reshape", flat, graph.wholes(-1, classes, classes));
  }

  private String logOdds(String values, Calibration calibration) {
    String own =
        graph.op(
            "Add",
            graph.op(
                "Mul",
                values,
                graph.row(
                    calibration.sigmoids().stream().mapToDouble(PlattCurve::slope).toArray())),
            graph.row(calibration.sigmoids().stream().mapToDouble(PlattCurve::offset).toArray()));
    if (labels.size() == 2) {
      return bothSides(own);
    }
    String shares =
        graph.op(
            "Min",
            graph.op("Max", probability(own), graph.number(Calibration.LEAST_PROBABILITY)),
            graph.number(1 - Calibration.LEAST_PROBABILITY));
    String weights = scheme.multiclass() == Multiclass.ONE_AGAINST_REST ? shares : coupled(shares);
    return graph.op(
        "Log", graph.op("Div", weights, graph.op("Sub", graph.sum(weights, 1), weights)));
  }

  private String probability(String logOdds) {
    return graph.op(
        "Div",
        graph.number(1),
        graph.op("Add", graph.op("Exp", graph.op("Neg", logOdds)), graph.number(1)));
  }

  /**
   * Returns a multiple of {@link Calibration#coupled}, which solves (Q + 1) p = 1. The matrix is
   * positive definite, so Gauss-Jordan elimination needs no pivoting, and can be written out step
   * by step.
   */
  private String coupled(String shares) {
    int classes = labels.size();
    if (classes > MOST_COUPLED) {
      throw new InputException(
          Message.of(
              "ONNX cannot express the probabilities of over "
                  + MOST_COUPLED
                  + " classes one against one. Train with ",
              Remedies.AGAINST_THE_REST,
              "."));
    }
    String wins = byPair(shares, 1);
    String losses = byPair(graph.affine(-1, shares, 1), 1);
    String identity =
        graph.matrix(
            classes,
            classes,
            matrix -> IntStream.range(0, classes).forEach(c -> matrix.put(c * classes + c, 1)));
    String q =
        graph.op(
            "Sub",
            graph.op("Mul", identity, graph.sum(graph.op("Mul", losses, losses), 2)),
            graph.op("Mul", wins, losses));
    String system =
        graph.op("Add", graph.op("Pad", q, graph.wholes(0, 0, 0, 0, 0, 1)), graph.number(1));
    for (int c = 0; c < classes; c++) {
      String row = graph.slice(system, 1, c, c + 1L);
      String factors =
          graph.op("Sub", graph.slice(system, 2, c, c + 1L), graph.slice(identity, 1, c, c + 1L));
      system =
          graph.op(
              "Sub",
              system,
              graph.op("Mul", factors, graph.op("Div", row, graph.slice(row, 2, c, c + 1L))));
    }
    return graph.op("Squeeze", graph.slice(system, 2, classes, classes + 1L), graph.wholes(2));
  }
}
