package org.gramian.internal.arithmetic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Random;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import org.gramian.Generated;
import org.junit.jupiter.api.Test;

class HandoverColumnsTest {
  @Test
  void productsStayTheSameThroughNewColumnsAndTheHandover() {
    Generated.backends();
    Random random = new Random(0);
    AtomicBoolean simd = new AtomicBoolean();
    HandoverColumns<double[]> dense =
        new HandoverColumns<>(work -> simd.get(), Backend::doubles, 7, 3);
    HandoverColumns<double[]> sparse =
        new HandoverColumns<>(work -> simd.get(), Backend::doubles, 7, 3);
    int[] all = IntStream.range(0, 7).toArray();
    double[][] rows = {random.doubles(7).toArray()};
    double[][] columns = new double[3][7];
    for (int turn = 0; turn < 4; turn++) {
      simd.set(turn >= 2);
      for (int c = 0; c < columns.length; c++) {
        Arrays.setAll(columns[c], f -> random.nextDouble());
        dense.put(c, columns[c]);
        sparse.put(c, all, columns[c]);
      }
      double[][] tile = Backend.PLAIN.doubles().rows(1, 3);
      double[][] other = Backend.PLAIN.doubles().rows(1, 3);
      dense.dots(rows, tile);
      sparse.dots(new int[][] {all}, rows, other);
      for (int c = 0; c < columns.length; c++) {
        assertThat(tile[0][c])
            .isEqualTo(other[0][c])
            .isCloseTo(Dense.dot(rows[0], columns[c]), within(1e-12));
      }
    }
  }
}
