package org.gramian.internal.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NumbersTest {
  @Test
  void bothExactFormsParseBack() {
    new Random(1)
        .longs(3000)
        .mapToDouble(Double::longBitsToDouble)
        .filter(Double::isFinite)
        .forEach(
            value -> {
              assertThat(Double.parseDouble(Numbers.exact(value))).isEqualTo(value);
              assertThat(Double.parseDouble(Numbers.quickly(value))).isEqualTo(value);
            });
  }

  @ParameterizedTest
  @CsvSource({"0.1, 0.1", "100, 100", "0, 0", "1e10, 1e10", "-0.00000025, -2.5e-7"})
  void plainNumbersStayPlain(double value, String text) {
    assertThat(Numbers.exact(value)).isEqualTo(text);
  }
}
