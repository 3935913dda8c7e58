package org.gramian.bench;

import java.util.List;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.Stream;
import org.gramian.Resources;
import org.gramian.data.Learner;
import org.gramian.pipeline.Trainer;

/**
 * One problem.
 *
 * @param name that of its data, and after a dash the number of rows if it has only the first
 * @param gamma that of a Gaussian kernel, or zero for the linear kernel
 * @param epsilon the tube of a regression; empty for classification
 */
record Case(String name, double c, double gamma, OptionalDouble epsilon) {
  static final double TOLERANCE = 0.001;
  static final int CACHE_MEGABYTES = 4096;

  static final List<Case> SUITE =
      List.of(
          classes("a9a", 1, 0.05),
          classes("w8a", 5, 0.05),
          classes("ijcnn1", 32, 2),
          classes("letter", 16, 4),
          classes("usps", 10, 1.0 / 128),
          classes("shuttle", 1, 1),
          classes("reuters", 10, 1),
          new Case("cadata", 10, 2, OptionalDouble.of(0.1)),
          new Case("cpusmall", 256, 2, OptionalDouble.of(1)),
          classes("fashion", 10, 0.01));

  static final Case SECTOR = classes("sector", 10, 0);
  static final Case HEART = classes("heart_scale", 1, 1.0 / 13);

  Case head(int rows) {
    return new Case(name + "-" + rows, c, gamma, epsilon);
  }

  /** Says whether prediction is timed on it. */
  boolean isPredicted() {
    return Set.of("a9a", "ijcnn1", "letter", "fashion").contains(name);
  }

  private static Case classes(String name, double c, double gamma) {
    return new Case(name, c, gamma, OptionalDouble.empty());
  }

  static Case named(String name) {
    String[] parts = name.split("-", 2);
    if (parts.length > 1) {
      return named(parts[0]).head(Integer.parseInt(parts[1]));
    }
    return Stream.concat(SUITE.stream(), Stream.of(SECTOR))
        .filter(one -> one.name.equals(name))
        .findFirst()
        .orElseThrow(
            () ->
                new BenchmarkException(
                    "there is no case "
                        + name
                        + ". The cases are "
                        + SUITE.stream().map(Case::name).toList()
                        + "."));
  }

  List<String> libsvmFlags() {
    String machine = epsilon.isPresent() ? "-s 3 -p " + epsilon.getAsDouble() : "-s 0";
    return words(
        machine
            + (gamma > 0 ? " -t 2" : " -t 0")
            + " -c "
            + c
            + " -g "
            + gamma
            + " -e "
            + TOLERANCE
            + " -m "
            + CACHE_MEGABYTES);
  }

  List<String> gramianFlags() {
    String machine = epsilon.isPresent() ? "svr --epsilon " + epsilon.getAsDouble() : "svc";
    return words(
        "--learner "
            + machine
            + " --kernel "
            + kernel()
            + " -C "
            + c
            + " --tolerance "
            + TOLERANCE
            + " --memory "
            + CACHE_MEGABYTES
            + "m");
  }

  /** Returns a trainer with no setting that is one learner's own. */
  Trainer kernelOnly(int threads) {
    Resources resources =
        Resources.defaults().threads(threads).memory((long) CACHE_MEGABYTES << 20);
    return Trainer.defaults().kernel(kernel()).tolerance(TOLERANCE).resources(resources);
  }

  Trainer trainer(int threads) {
    Trainer trainer = kernelOnly(threads).c(c);
    return epsilon.isPresent()
        ? trainer.learner(Learner.SVR).epsilon(epsilon.getAsDouble())
        : trainer.learner(Learner.SVC);
  }

  private String kernel() {
    return gamma > 0 ? "gaussian(gamma=" + gamma + ")" : "linear()";
  }

  private static List<String> words(String line) {
    return List.of(line.split(" ", -1));
  }
}
