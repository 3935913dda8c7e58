package org.gramian.internal.arithmetic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import org.junit.jupiter.api.Test;

class Exp2Test {
  @Test
  void staysWithinItsStatedError() {
    Random random = new Random(3);
    for (int trial = 0; trial < 20_000; trial++) {
      float u = 120 * random.nextFloat() * random.nextFloat();
      assertThat(Exp2.ofNegated(u) / Math.pow(2, -u)).isCloseTo(1, within(3e-7));
      double v = 1000 * random.nextDouble() * random.nextDouble();
      assertThat(Exp2.ofNegated(v) / Math.pow(2, -v)).isCloseTo(1, within(1e-15));
    }
  }

  @Test
  void isExactAtBothEnds() {
    for (double u : new double[] {0, -0.0, -1e-6}) {
      assertThat(Exp2.ofNegated(u)).isEqualTo(1);
      assertThat(Exp2.ofNegated((float) u)).isEqualTo(1);
    }
    for (double u : new double[] {2000, 1e30, Double.POSITIVE_INFINITY}) {
      assertThat(Exp2.ofNegated(u)).isZero();
      assertThat(Exp2.ofNegated((float) u)).isZero();
    }
  }
}
