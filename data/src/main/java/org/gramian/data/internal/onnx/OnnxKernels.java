package org.gramian.data.internal.onnx;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.gramian.InputException;
import org.gramian.Vector;
import org.gramian.data.Arguments;
import org.gramian.data.internal.encode.Preprocessing;
import org.gramian.data.internal.language.MetricType;
import org.gramian.data.internal.language.Node;
import org.gramian.internal.metric.VectorMetric;
import org.gramian.internal.run.Lazy;

/**
 * Kernels as graphs. Each gives a matrix with a row for each new row and a column for each support
 * vector.
 */
record OnnxKernels(OnnxGraph graph, OnnxFields fields) {
  /**
   * A kernel, whose nodes are made when they are asked for.
   *
   * @param values takes the pairs to compare
   * @param distances the squared ones in its feature space, between new rows and support vectors
   */
  record Term(Function<Pairs, String> values, Supplier<String> distances) {
    String of(Pairs pairs) {
      return values.apply(pairs);
    }
  }

  enum Pairs {
    ROWS_WITH_SUPPORT,
    ROWS_WITH_THEMSELVES,
    SUPPORT_WITH_ITSELF
  }

  Term of(Node node, Preprocessing preprocessing) {
    Arguments given = node.arguments();
    Supplier<Stream<Term>> parts =
        () -> node.operands().stream().map(part -> of(part, preprocessing));
    Supplier<Term> inner =
        () ->
            parts.get().findFirst().orElseGet(() -> linear(preprocessing.positionOf(node.field())));
    return switch (node.name()) {
      case "linear" -> inner.get();
      case "constant" -> term(pairs -> graph.number(given.number("value")));
      case Node.SUM -> parts.get().reduce(this::sum).orElseThrow();
      case Node.PRODUCT -> parts.get().reduce(this::product).orElseThrow();
      case Node.WEIGHT -> weighted(given.number("value"), inner.get());
      case "normalize" -> normalized(inner.get());
      case "tanimoto" -> tanimoto(inner.get());
      case "polynomial" ->
          polynomial(
              inner.get(), given.whole("degree"), given.number("gamma"), given.number("offset"));
      case "gaussian" -> gaussian(inner.get(), given.number("gamma"));
      case "matern" -> matern(inner.get(), given.number("nu"), given.number("length"));
      case "rational_quadratic" ->
          rationalQuadratic(inner.get(), given.number("alpha"), given.number("length"));
      case "periodic" -> periodic(inner.get(), given.number("period"), given.number("length"));
      case MetricType.NAME ->
          metric(preprocessing.positionOf(node.field()), MetricType.read(given));
      case "sigmoid" -> sigmoid(inner.get(), given.number("gamma"), given.number("offset"));
      default -> throw lacks(node.name() + "()");
    };
  }

  private Term term(Function<Pairs, String> values) {
    Function<Pairs, String> once = remembered(values);
    return new Term(once, () -> distances(once));
  }

  private static Function<Pairs, String> remembered(Function<Pairs, String> values) {
    Map<Pairs, Lazy<String>> known = new EnumMap<>(Pairs.class);
    Arrays.stream(Pairs.values())
        .forEach(pairs -> known.put(pairs, new Lazy<>(() -> values.apply(pairs))));
    return pairs -> Objects.requireNonNull(known.get(pairs)).get();
  }

  private String distances(Function<Pairs, String> values) {
    return graph.op(
        "Sub",
        selves("Add", values, Pairs.ROWS_WITH_SUPPORT),
        graph.op("Mul", values.apply(Pairs.ROWS_WITH_SUPPORT), graph.number(2)));
  }

  /** Joins the self-values of the two members of each pair. */
  private String selves(String operator, Function<Pairs, String> values, Pairs pairs) {
    return pairs == Pairs.ROWS_WITH_SUPPORT
        ? graph.op(
            operator,
            values.apply(Pairs.ROWS_WITH_THEMSELVES),
            values.apply(Pairs.SUPPORT_WITH_ITSELF))
        : graph.op(operator, values.apply(pairs), values.apply(pairs));
  }

  InputException lacks(String kernel) {
    return new InputException(
        "ONNX cannot express "
            + kernel
            + ". It takes linear, polynomial, gaussian, matern, rational_quadratic, periodic, metric, sigmoid and constant, and whatever the rules make of them.");
  }

  private Term linear(int field) {
    return linear(fields.encode(field, new int[0]), fields.support(field));
  }

  private Term metric(int field, VectorMetric metric) {
    OnnxMetric mapping = new OnnxMetric(graph, metric);
    List<Vector> support = fields.support(field).stream().map(metric).toList();
    return linear(mapping.of(fields.encode(field, mapping.inputs())), support);
  }

  /**
   * Distances are taken about the middle of the support vectors, where large offsets do no harm.
   */
  private Term linear(OnnxFields.Encoded rows, List<Vector> support) {
    double[] middle = new double[rows.width()];
    for (Vector vector : support) {
      for (int entry = 0; entry < vector.entries(); entry++) {
        middle[vector.index(entry) - rows.first()] += vector.value(entry) / support.size();
      }
    }
    return new Term(
        dots(rows, support, new double[middle.length]),
        () -> distances(dots(rows, support, middle)));
  }

  private Function<Pairs, String> dots(
      OnnxFields.Encoded rows, List<Vector> support, double[] origin) {
    Lazy<String> moved = new Lazy<>(() -> graph.op("Sub", rows.value(), graph.row(origin)));
    Lazy<String> columns =
        new Lazy<>(
            () ->
                graph.matrix(
                    origin.length,
                    support.size(),
                    matrix -> {
                      for (int feature = 0; feature < origin.length; feature++) {
                        for (Vector vector : support) {
                          matrix.put(vector.get(feature + rows.first()) - origin[feature]);
                        }
                      }
                    }));
    return remembered(
        pairs ->
            switch (pairs) {
              case ROWS_WITH_SUPPORT -> graph.op("MatMul", moved.get(), columns.get());
              case ROWS_WITH_THEMSELVES ->
                  graph.op(
                      "Add",
                      graph.sum(graph.op("Mul", moved.get(), moved.get()), 1),
                      rows.unseen());
              case SUPPORT_WITH_ITSELF ->
                  graph.sum(graph.op("Mul", columns.get(), columns.get()), 0);
            });
  }

  private Term sum(Term first, Term second) {
    return new Term(
        remembered(pairs -> graph.op("Add", first.of(pairs), second.of(pairs))),
        () -> graph.op("Add", first.distances.get(), second.distances.get()));
  }

  private Term product(Term first, Term second) {
    return term(pairs -> graph.op("Mul", first.of(pairs), second.of(pairs)));
  }

  private Term weighted(double weight, Term inner) {
    return new Term(
        remembered(pairs -> graph.op("Mul", inner.of(pairs), graph.number(weight))),
        () -> graph.op("Mul", inner.distances.get(), graph.number(weight)));
  }

  private Term normalized(Term inner) {
    return term(
        pairs -> quotient(inner.of(pairs), graph.op("Sqrt", selves("Mul", inner.values, pairs))));
  }

  private Term tanimoto(Term inner) {
    return term(
        pairs ->
            quotient(
                inner.of(pairs),
                graph.op("Sub", selves("Add", inner.values, pairs), inner.of(pairs))));
  }

  /** Makes 0/0 zero. */
  private String quotient(String above, String below) {
    return graph.op("Div", above, graph.op("Add", below, graph.number(Double.MIN_NORMAL)));
  }

  private Term polynomial(Term inner, int degree, double gamma, double offset) {
    return term(
        pairs ->
            graph.op("Pow", graph.affine(gamma, inner.of(pairs), offset), graph.number(degree)));
  }

  /** Takes a function of the squared distances that is 1 at zero. */
  private Term radial(Term inner, UnaryOperator<String> shape) {
    return term(
        pairs ->
            pairs == Pairs.ROWS_WITH_SUPPORT
                ? shape.apply(graph.op("Max", inner.distances.get(), graph.number(0)))
                : graph.number(1));
  }

  private String times(double factor, String values) {
    return graph.op("Mul", values, graph.number(factor));
  }

  private Term gaussian(Term inner, double gamma) {
    return radial(inner, squares -> graph.op("Exp", times(-gamma, squares)));
  }

  private Term matern(Term inner, double nu, double length) {
    return radial(
        inner,
        squares -> {
          String r = times(Math.sqrt(2 * nu) / length, graph.op("Sqrt", squares));
          String slope = graph.affine(nu > 2 ? 1.0 / 3 : 0, r, nu > 1 ? 1 : 0);
          return graph.op(
              "Mul",
              graph.op("Add", graph.op("Mul", r, slope), graph.number(1)),
              graph.op("Exp", times(-1, r)));
        });
  }

  private Term rationalQuadratic(Term inner, double alpha, double length) {
    return radial(
        inner,
        squares ->
            graph.op(
                "Pow",
                graph.affine(0.5 / (alpha * length * length), squares, 1),
                graph.number(-alpha)));
  }

  private Term periodic(Term inner, double period, double length) {
    return radial(
        inner,
        squares -> {
          String sine = graph.op("Sin", times(Math.PI / period, graph.op("Sqrt", squares)));
          return graph.op("Exp", times(-2 / (length * length), graph.op("Mul", sine, sine)));
        });
  }

  private Term sigmoid(Term inner, double gamma, double offset) {
    return term(pairs -> graph.op("Tanh", graph.affine(gamma, inner.of(pairs), offset)));
  }
}
