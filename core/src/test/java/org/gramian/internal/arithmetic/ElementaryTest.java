package org.gramian.internal.arithmetic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;

class ElementaryTest {
  private static double[] applied(Elementary.OfRow function, double[] values) {
    double[] row = values.clone();
    function.apply(row, new double[row.length], row.length);
    return row;
  }

  @Test
  void theSineAgreesWithStrictMath() {
    double[] turns =
        DoubleStream.concat(
                DoubleStream.of(0, 0.5, 1, -1.5, 1e6 + 0.25), new Random(1).doubles(2000, -50, 50))
            .toArray();
    assertThat(applied(Elementary::sinPi, turns))
        .containsExactly(
            Arrays.stream(turns).map(u -> StrictMath.sin(Math.PI * (u % 2))).toArray(),
            within(2e-15));
  }

  @Test
  void theLogarithmKeepsItsDigitsAtAnySize() {
    double[] values =
        DoubleStream.concat(
                DoubleStream.of(0, 1e-300, 0.4142, 0.4143, 1, 1e299),
                new Random(2).doubles(2000, -30, 30).map(Math::exp))
            .toArray();
    double[] logarithms = applied(Elementary::log1p, values);
    for (int k = 0; k < values.length; k++) {
      assertThat(logarithms[k])
          .isCloseTo(StrictMath.log1p(values[k]), within(2e-15 * logarithms[k]));
    }
  }
}
