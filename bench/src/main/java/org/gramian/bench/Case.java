package org.gramian.bench;

import java.util.List;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.Stream;
import org.gramian.Resources;
import org.gramian.data.Learner;
import org.gramian.internal.text.Numbers;
import org.gramian.model.Multiclass;
import org.gramian.pipeline.Trainer;

/**
 * One problem.
 *
 * @param key tells it from other problems on the same data
 * @param name that of its data, and after a dash the number of rows if it has only the first
 * @param gamma that of a Gaussian kernel, or zero for the linear kernel
 * @param epsilon the tube of a regression; empty for classification
 */
record Case(String key, String name, double c, double gamma, OptionalDouble epsilon) {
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
          numbers("cadata", 10, 2, 0.1),
          numbers("cpusmall", 256, 2, 1),
          classes("fashion", 10, 0.01));

  /** The suite at settings to which nothing was tuned. */
  static final List<Case> SHIFTED =
      SUITE.stream()
          .map(
              one ->
                  new Case("shifted." + one.key, one.name, 4 * one.c, one.gamma / 2, one.epsilon))
          .toList();

  static final Case SECTOR = classes("sector", 10, 0);
  static final Case HEART = classes("heart_scale", 1, 1.0 / 13);

  /** LIBLINEAR sets each class against the rest, so Gramian does too on these. */
  static final List<Case> LINEAR =
      group(
          "linear",
          classes("a9a", 1, 0),
          classes("a9a", 32, 0),
          classes("ijcnn1", 1, 0),
          classes("w8a", 1, 0),
          classes("reuters", 1, 0),
          classes("sector", 1, 0));

  static final Case MILLION = group("linear", classes(SparseWords.NAME, 1, 0)).get(0);

  static final List<Case> LARGE_C =
      group(
          "large",
          classes("a9a-8000", 1024, 0.01),
          classes("a9a-8000", 32_768, 0.002),
          classes("ijcnn1", 2048, 0.5),
          numbers("abalone", 4096, 1, 0.1),
          numbers("cadata-5000", 2048, 2, 0.1));

  /** These have LIBSVM's default γ. */
  static final List<Case> SMALL =
      group(
          "small",
          HEART,
          classes("splice", 8, 1.0 / 60),
          classes("satimage", 8, 1.0 / 36),
          numbers("abalone", 8, 1.0 / 8, 0.1));

  private static List<Case> group(String group, Case... cases) {
    return Stream.of(cases)
        .map(
            one ->
                new Case(
                    group + "." + one.name + "." + Math.round(one.c),
                    one.name,
                    one.c,
                    one.gamma,
                    one.epsilon))
        .toList();
  }

  Case head(int rows) {
    return new Case(key + "-" + rows, name + "-" + rows, c, gamma, epsilon);
  }

  String title() {
    return name + ", C = " + Numbers.grouped(Math.round(c));
  }

  private boolean againstTheRest() {
    return key.startsWith("linear.");
  }

  boolean hasLargeC() {
    return LARGE_C.contains(this);
  }

  /** Says whether prediction is timed on it. */
  boolean isPredicted() {
    return Set.of("a9a", "ijcnn1", "letter", "fashion").contains(key);
  }

  private static Case classes(String name, double c, double gamma) {
    return new Case(name, name, c, gamma, OptionalDouble.empty());
  }

  private static Case numbers(String name, double c, double gamma, double epsilon) {
    return new Case(name, name, c, gamma, OptionalDouble.of(epsilon));
  }

  static Case named(String name) {
    String[] parts = name.split("-", 2);
    if (parts.length > 1 && !name.contains(".")) {
      return named(parts[0]).head(Integer.parseInt(parts[1]));
    }
    return Stream.of(SUITE, SHIFTED, LINEAR, LARGE_C, SMALL, List.of(SECTOR, MILLION))
        .flatMap(List::stream)
        .filter(one -> one.key.equals(name))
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
    String machine =
        epsilon.isPresent()
            ? "svr --epsilon " + epsilon.getAsDouble()
            : againstTheRest() ? "svc --multiclass ovr" : "svc";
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
        : againstTheRest()
            ? trainer.learner(Learner.SVC).multiclass(Multiclass.ONE_AGAINST_REST)
            : trainer.learner(Learner.SVC);
  }

  private String kernel() {
    return gamma > 0 ? "gaussian(gamma=" + gamma + ")" : "linear()";
  }

  private static List<String> words(String line) {
    return List.of(line.split(" ", -1));
  }
}
