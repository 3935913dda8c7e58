package org.gramian.cli;

import java.util.List;
import org.gramian.data.Scaling;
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
      description = "standard, range or none (default: standard; none for LIBSVM files).")
  @Nullable String scale;

  Trainer trainer() {
    Trainer trainer = Trainer.defaults();
    if (scale != null) {
      trainer = trainer.scaling(Values.choice("--scale", scale, List.of(Scaling.values())));
    }
    return kernel == null ? trainer : trainer.kernel(kernel);
  }
}
