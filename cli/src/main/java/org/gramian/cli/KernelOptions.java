package org.gramian.cli;

import java.io.IOException;
import java.util.List;
import org.gramian.data.Format;
import org.gramian.data.Scaling;
import org.gramian.data.internal.encode.Field;
import org.gramian.data.internal.language.KernelPlan;
import org.gramian.pipeline.DataSource;
import org.gramian.pipeline.Dataset;
import org.gramian.pipeline.Trainer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that lead from rows to kernel values. */
final class KernelOptions {
  @Option(
      names = "--kernel",
      paramLabel = "EXPR",
      description =
          "Such as 'gaussian(gamma=0.5)' or 'linear()[age, spend]' (default: by the columns' types).")
  @Nullable String kernel;

  @Option(
      names = "--scale",
      paramLabel = "HOW",
      description =
          "standard, range or none (default: standard; none for LIBSVM files; range under chi2 and intersection).")
  @Nullable String scale;

  Trainer trainer() {
    Trainer trainer = Trainer.defaults();
    if (scale != null) {
      trainer = trainer.scale(Values.choice("--scale", scale, List.of(Scaling.values())));
    }
    return kernel == null ? trainer : trainer.kernel(kernel);
  }

  /** The data of a precomputed kernel is a matrix. */
  DataSource suited(DataSource source) {
    return kernel != null && new KernelPlan(kernel).uses(Field.Kind.MATRIX)
        ? source.format(Format.MATRIX)
        : source;
  }

  /** Reads the rows that a command without a target describes. */
  Dataset usableRows(DataSource source) throws IOException {
    return trainer().usable(Dataset.read(suited(source)));
  }
}
