package org.gramian.data.internal.libsvm;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CNumbersTest {
  /** The expected texts are those of C's printf. */
  @ParameterizedTest
  @CsvSource({
    "0.1, 0.1, 0.10000000000000001, 0.100000",
    "-0.0, -0, -0, -0.000000",
    "100, 100, 100, 100.000000",
    "999999.5, 1e+06, 999999.5, 999999.500000",
    "1234565, 1.23456e+06, 1234565, 1234565.000000",
    "0.0001, 0.0001, 0.0001, 0.000100",
    "0.00001, 1e-05, 1.0000000000000001e-05, 0.000010",
    "0.99999951, 1, 0.99999950999999998, 1.000000",
    "1e17, 1e+17, 1e+17, 100000000000000000.000000",
    "-2.5e-300, -2.5e-300, -2.5e-300, -0.000000",
    "0.0078125, 0.0078125, 0.0078125, 0.007812"
  })
  void writesAsPrintfDoes(double value, String brief, String full, String fixed) {
    assertThat(List.of(CNumbers.brief(value), CNumbers.full(value), CNumbers.fixed(value)))
        .containsExactly(brief, full, fixed);
  }

  @Test
  void theQuickWayRoundsExactly() {
    Random random = new Random(0);
    for (int turn = 0; turn < 20_000; turn++) {
      double tie = (random.nextInt(900_000) + 100_000.5) * Math.pow(10, random.nextInt(25) - 22);
      double value = turn % 2 == 0 ? tie : tie * random.nextGaussian();
      assertThat(new BigDecimal(CNumbers.brief(value)))
          .isEqualByComparingTo(
              new BigDecimal(value).round(new MathContext(6, RoundingMode.HALF_EVEN)));
      assertThat(Double.parseDouble(CNumbers.full(value))).isEqualTo(value);
    }
  }
}
