package org.gramian.internal.dot;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.gramian.Generated;
import org.gramian.internal.gram.Origin;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VectorGramTest {
  @ParameterizedTest
  @CsvSource({"NARROW, DENSE", "WIDE, DENSE", "SPARSE, SPARSE_ROWS", "VOCABULARY, INDEXED"})
  void theLayoutSuitsTheData(Generated.Shape shape, VectorGram.Layout layout) {
    assertThat(
            new VectorGram(
                    Generated.vectors(new Random(1), shape, 300), Overlap.PRODUCT, Origin.FREE)
                .layout())
        .isEqualTo(layout);
  }
}
