package org.gramian.data.internal.onnx;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.gramian.Vector;
import org.gramian.internal.dot.FeatureNumbers;
import org.gramian.internal.metric.Projection;
import org.gramian.internal.metric.Steps;
import org.gramian.internal.metric.VectorMetric;

/** Maps new rows as a metric does. */
record OnnxMetric(OnnxGraph graph, VectorMetric metric) {
  /** Returns the indices of the features that it reads. */
  int[] inputs() {
    if (metric.steps().isPresent()) {
      return metric.steps().get().flights().stream().mapToInt(Steps.Flight::index).toArray();
    }
    FeatureNumbers used =
        new FeatureNumbers(
            metric.projection() instanceof Projection.Full full
                ? full.axes()
                : List.of(((Projection.Diagonal) metric.projection()).scales()));
    return IntStream.range(0, used.count()).map(used::index).toArray();
  }

  OnnxFields.Encoded of(OnnxFields.Encoded rows) {
    OnnxFields.Encoded coded = metric.steps().map(steps -> heights(rows, steps)).orElse(rows);
    if (metric.projection() instanceof Projection.Full full) {
      String axes =
          graph.matrix(
              coded.width(),
              full.axes().size(),
              matrix ->
                  indices(coded)
                      .forEach(index -> full.axes().forEach(axis -> matrix.put(axis.get(index)))));
      return whole(graph.op("MatMul", coded.value(), axes), 0, full.axes().size());
    }
    Vector scales = ((Projection.Diagonal) metric.projection()).scales();
    return whole(
        graph.op(
            "Mul", coded.value(), graph.row(indices(coded).mapToDouble(scales::get).toArray())),
        coded.first(),
        coded.width());
  }

  private static IntStream indices(OnnxFields.Encoded rows) {
    return IntStream.range(rows.first(), rows.first() + rows.width());
  }

  private OnnxFields.Encoded whole(String value, int first, int width) {
    return new OnnxFields.Encoded(value, first, width, graph.number(0));
  }

  private OnnxFields.Encoded heights(OnnxFields.Encoded rows, Steps steps) {
    String[] shares =
        steps.flights().stream().map(flight -> shares(rows, flight)).toArray(String[]::new);
    String raised = graph.op("Max", graph.op("Concat", Map.of("axis", 1), shares), graph.number(0));
    return whole(graph.op("Min", raised, graph.number(1)), 0, steps.count());
  }

  /** Returns how far a feature is from each knot, as a share of the way to the next. */
  private String shares(OnnxFields.Encoded rows, Steps.Flight flight) {
    int column = flight.index() - rows.first();
    String input =
        column < rows.width()
            ? graph.slice(rows.value(), 1, column, column + 1L)
            : graph.op("Mul", graph.slice(rows.value(), 1, 0, 1), graph.number(0));
    double[] starts = Arrays.copyOf(flight.knots(), flight.count());
    double[] lengths = new double[starts.length];
    Arrays.setAll(lengths, k -> flight.knots()[k + 1] - starts[k]);
    return graph.op("Div", graph.op("Sub", input, graph.row(starts)), graph.row(lengths));
  }
}
