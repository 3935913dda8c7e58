package org.gramian.pipeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.gramian.data.ColumnType;
import org.gramian.data.Scaling;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Under tanimoto, columns of 0 and 1 are sets. */
class BitsTest {
  private static List<double[]> gram(Trainer trainer, Dataset data) {
    List<double[]> matrix = new ArrayList<>();
    trainer.gram(data, data, matrix::add);
    return matrix;
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void theKernelIsJaccardsIndex(boolean asVectors) {
    // The lowest bit is always set, and so must not be shifted to zero as a constant is.
    int[] sets = new Random(0).ints(20, 0, 64).map(set -> set | 1).toArray();
    String text =
        Generated.text(
            asVectors ? "v" : "a,b,c,d,e,f",
            sets.length,
            row ->
                IntStream.range(0, 6)
                    .mapToObj(bit -> (asVectors ? bit + ":" : "") + (sets[row] >> bit & 1))
                    .collect(Collectors.joining(asVectors ? " " : ",")));
    Dataset data =
        asVectors
            ? Samples.read(
                Samples.source("data.csv", text).separator(',').type("v", ColumnType.VECTOR))
            : Samples.csv(text);
    List<double[]> matrix = gram(Trainer.defaults().kernel("2 * tanimoto(linear())"), data);
    for (int i = 0; i < sets.length; i++) {
      for (int j = 0; j < sets.length; j++) {
        assertThat(matrix.get(i)[j])
            .isCloseTo(
                2.0 * Integer.bitCount(sets[i] & sets[j]) / Integer.bitCount(sets[i] | sets[j]),
                within(1e-12));
      }
    }
  }

  @Test
  void otherColumnsAndAScalingThatIsAskedForAreAsEver() {
    Dataset data = Samples.csv("a,b / 1,0 / 0,1");
    assertThat(gram(Trainer.defaults().kernel("tanimoto(linear()[a]) + linear()[b]"), data).get(0))
        .containsExactly(2, -1);
    assertThat(
            gram(Trainer.defaults().kernel("tanimoto(linear())").scale(Scaling.STANDARD), data)
                .get(0))
        .containsExactly(new double[] {1, -1.0 / 3}, within(1e-12));
  }
}
