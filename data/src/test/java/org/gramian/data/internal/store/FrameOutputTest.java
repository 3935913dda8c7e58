package org.gramian.data.internal.store;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.OutputStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FrameOutputTest {
  @ParameterizedTest
  @ValueSource(doubles = {Double.NaN, Double.POSITIVE_INFINITY})
  void aNumberThatIsNotFiniteCannotBeWritten(double value) {
    assertThatThrownBy(() -> new FrameOutput(OutputStream.nullOutputStream()).putDouble(value))
        .hasMessageContaining("finite");
  }
}
