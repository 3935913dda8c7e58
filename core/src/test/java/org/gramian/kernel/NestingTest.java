package org.gramian.kernel;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.gramian.Vector;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class NestingTest {
  private static final int DEPTH = 40;

  static Stream<UnaryOperator<Kernel<Vector>>> rules() {
    return Stream.of(
        kernel -> kernel.gaussian(0.7),
        Kernel::normalized,
        Kernel::tanimoto,
        kernel -> kernel.plus(Kernels.constant(1)).gaussian(0.7),
        kernel -> kernel.times(Kernels.constant(2)).times(0.3).normalized(),
        kernel -> kernel.polynomial(2, 0.5, 1).<Vector>on(row -> row).tanimoto());
  }

  @ParameterizedTest
  @MethodSource("rules")
  void eachLevelCostsAtMostTwoMoreValuesOfTheLeaf(UnaryOperator<Kernel<Vector>> rule) {
    AtomicInteger calls = new AtomicInteger();
    Kernel<Vector> kernel =
        (x, y) -> {
          calls.incrementAndGet();
          return x.dot(y);
        };
    for (int level = 0; level < DEPTH; level++) {
      kernel = rule.apply(kernel);
    }
    assertThat(kernel.apply(Vector.of(1, 2), Vector.of(2, 0.5))).isBetween(0.0, 1.000001);
    assertThat(calls.get()).isLessThanOrEqualTo(1 + 2 * DEPTH);
  }

  @ParameterizedTest
  @MethodSource("rules")
  void aValueWithItselfHasTheBitsOfThePair(UnaryOperator<Kernel<Vector>> rule) {
    Random random = new Random(1);
    BuiltIn<Vector> kernel = BuiltIn.of(rule.apply(rule.apply(Kernels.linear())));
    for (int k = 0; k < 50; k++) {
      Vector x = Vector.of(k * random.nextGaussian(), k * random.nextGaussian());
      assertThat(kernel.withItself(x)).isEqualTo(kernel.apply(x, x));
    }
  }
}
