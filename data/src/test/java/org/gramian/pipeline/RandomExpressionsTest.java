package org.gramian.pipeline;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.gramian.data.Scaling;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Random valid texts of the kernel language, over a table with numbers, gaps and a category. */
class RandomExpressionsTest {
  private static final List<String> LEAVES =
      List.of(
          "linear()",
          "gaussian",
          "gaussian(sigma=2)",
          "matern(nu=1.5)",
          "metric(steps=3)",
          "polynomial(degree=2)",
          "laplacian()",
          "chi2(gamma=0.5)",
          "intersection()",
          "monomials(homogeneous=true)",
          "delta()",
          "constant(value=0.5)");
  private static final List<String> COLUMNS =
      List.of("", "", "[size]", "[site, age]", "[si*]", "['age']");

  /** A leaf inside a selection keeps to the one column that every selection here has. */
  private static String text(Random random, int depth, boolean selected) {
    Supplier<String> part = () -> text(random, depth - 1, selected);
    return switch (depth == 0 ? 0 : random.nextInt(11)) {
      case 0 ->
          pick(random, LEAVES)
              + (selected ? pick(random, List.of("", "[*e]")) : pick(random, COLUMNS));
      case 1, 2 -> part.get() + " + " + part.get();
      case 3 -> "(" + part.get() + ") * (" + part.get() + ")";
      case 4 -> "0.3*" + part.get();
      case 5 -> "(" + part.get() + ") * 2e0";
      case 6 -> "normalize(" + part.get() + ")";
      case 7 -> "tanimoto(" + part.get() + ")";
      case 8 -> "polynomial(" + part.get() + ", degree=2, gamma=0.1)";
      case 9 -> "gaussian(" + part.get() + ")";
      default -> "(" + text(random, depth - 1, true) + ")" + (selected ? "" : "[size, age]");
    };
  }

  private static String pick(Random random, List<String> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  static IntStream seeds() {
    return IntStream.range(0, 120);
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void thePrintedFormParsesBackToTheSameValidKernel(int seed) throws IOException {
    String table = Samples.table(seed, 25, 2);
    Dataset data = Samples.read(Samples.source("t.csv", table).target("y"));
    Trainer written =
        Trainer.defaults().scale(Scaling.RANGE).kernel(text(new Random(613L * seed), 3, false));
    Model model = written.fit(data);
    Trainer printed = written.kernel(model.kernel());
    assertThat(Samples.bytes(printed.fit(data))).isEqualTo(Samples.bytes(model));
    Validity validity = written.check(data, 100, 0);
    assertThat(validity.derivation().valid() && validity.spectrum().positiveSemidefinite())
        .isTrue();
    // A check has no targets from which a metric could learn.
    if (!model.kernel().contains("metric(")) {
      assertThat(printed.check(data, 100, 0).spectrum().eigenvalues())
          .isEqualTo(validity.spectrum().eigenvalues());
    }
    Model loaded = Model.load(new ByteArrayInputStream(Samples.bytes(model)), "m");
    assertThat(
            Samples.predictions(loaded, Samples.source("t.csv", table)).stream()
                .map(Prediction::score))
        .isEqualTo(
            Samples.predictions(model, Samples.source("t.csv", table)).stream()
                .map(Prediction::score)
                .toList());
  }
}
