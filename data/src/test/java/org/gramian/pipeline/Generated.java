package org.gramian.pipeline;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.gramian.Listener;
import org.gramian.Resources;

/** Tables made row by row, and what a job says and scores on them. */
final class Generated {
  private Generated() {}

  static String text(String header, int rows, IntFunction<String> row) {
    return IntStream.range(0, rows)
        .mapToObj(row)
        .collect(Collectors.joining("\n", header + "\n", "\n"));
  }

  static Dataset table(String header, int rows, IntFunction<String> row) {
    return Samples.csv(text(header, rows, row));
  }

  static double heldOut(Trainer trainer, Dataset data, String metric) {
    return trainer
        .crossValidate(data, Split.stratified(5, 0))
        .overall()
        .metrics()
        .getOrDefault(metric, OptionalDouble.empty())
        .orElseThrow();
  }

  static Trainer noting(List<String> notes) {
    return Trainer.defaults()
        .resources(
            Resources.defaults()
                .listener(
                    new Listener() {
                      @Override
                      public void note(String message) {
                        notes.add(message);
                      }
                    }));
  }

  static Model saved(Model model) throws IOException {
    return Model.load(new ByteArrayInputStream(Samples.bytes(model)), "model");
  }
}
