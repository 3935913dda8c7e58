package org.gramian.internal.arithmetic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Random;
import org.gramian.Generated;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RowLoopsTest {
  @ParameterizedTest
  @ValueSource(ints = {1, 7, 64, 131})
  void everyBackEndGivesTheSameBits(int width) {
    Random random = new Random(width);
    double[] x = Arrays.copyOf(random.doubles(width, -1, 1).toArray(), Arithmetic.padded(width));
    double[] y = Arrays.copyOf(random.doubles(width, -1, 1).toArray(), x.length);
    double[] lanes = new double[Arithmetic.LANES];
    double dot = Backend.PLAIN.doubles().dot(x, y, lanes, width);
    assertThat(dot).isCloseTo(Dense.dot(x, y), within(1e-13));
    double[] expected = new double[x.length];
    Arrays.setAll(expected, k -> Hardware.fma(0.3, x[k], y[k]));
    for (Backend backend : Generated.backends()) {
      assertThat(backend.doubles().dot(x, y, lanes, width)).isEqualTo(dot);
      double[] sums = y.clone();
      backend.doubles().addMultiple(0.3, x, sums, width);
      assertThat(sums).containsExactly(expected);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 63, 64, 65, 200})
  void aDotProductInFloatIsTheSameOnEveryBackEnd(int width) {
    Arithmetic<float[]> plain = Backend.PLAIN.floats();
    double[] x = new Random(width).doubles(width).toArray();
    float[] row = plain.row(width);
    plain.store(x, row, width);
    double dot = plain.dot(row, row, plain.row(1), width);
    assertThat(dot).isCloseTo(Dense.dot(x, x), within(1e-6 * width));
    assertThat(Backend.simd().orElse(Backend.PLAIN).floats().dot(row, row, plain.row(1), width))
        .isEqualTo(dot);
  }
}
