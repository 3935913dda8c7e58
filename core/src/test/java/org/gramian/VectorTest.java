package org.gramian;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;

class VectorTest {
  @Test
  void sparseAndDenseFormsAreEqual() {
    Vector dense = Vector.of(0, 3, 0, -1, 0);
    Vector sparse = Vector.sparse(new int[] {3, 1}, new double[] {-1, 3});
    assertThat(sparse).isEqualTo(dense).hasSameHashCodeAs(dense).isNotEqualTo(Vector.of(0, 3));
    assertThat(sparse.index(0)).isEqualTo(1);
    assertThat(sparse.get(3)).isEqualTo(-1);
    assertThat(dense.get(99)).isZero();
  }

  @Test
  void absentEntriesCountAsZero() {
    Vector far = Vector.sparse(new int[] {1, Integer.MAX_VALUE}, new double[] {2, 5});
    assertThat(far.dot(Vector.of(7, 3))).isEqualTo(6);
    assertThat(far.squaredDistance(Vector.of(7, 3))).isEqualTo(49 + 1 + 25);
  }

  @Test
  void laterChangesToTheArrayDoNotReachIt() {
    double[] values = {1};
    Vector vector = Vector.of(values);
    values[0] = 2;
    assertThat(vector.get(0)).isEqualTo(1);
  }

  @Test
  void refusesWhatIsNoVector() {
    assertThatThrownBy(() -> Vector.of(1, Double.NaN)).hasMessageContaining("feature 1 is NaN");
    assertThatThrownBy(() -> Vector.sparse(new int[] {2, 2}, new double[2]))
        .hasMessageContaining("twice");
    assertThatThrownBy(() -> Vector.sparse(new int[] {-1}, new double[1]))
        .hasMessageContaining("negative");
  }
}
