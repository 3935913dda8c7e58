package org.gramian.evaluate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class FoldsTest {
  private static final List<Integer> ROWS = IntStream.range(0, 100).boxed().toList();

  @Test
  void interleavedFoldsTakeEveryNthRow() {
    Folds folds = Folds.interleaved(7, 3);
    assertThat(folds.heldOut(1, ROWS.subList(0, 7))).containsExactly(1, 4);
    assertThat(folds.training(1, ROWS.subList(0, 7))).containsExactly(0, 2, 3, 5, 6);
  }

  @Test
  void stratifiedFoldsShareOutEachClassAndFollowTheSeed() {
    List<Boolean> rare = ROWS.stream().map(row -> row < 10).toList();
    Folds folds = Folds.stratified(rare, 5, 1);
    for (int fold = 0; fold < 5; fold++) {
      assertThat(folds.heldOut(fold, rare)).hasSize(20).filteredOn(label -> label).hasSize(2);
    }
    assertThat(folds.heldOut(0, ROWS))
        .isEqualTo(Folds.stratified(rare, 5, 1).heldOut(0, ROWS))
        .isNotEqualTo(Folds.stratified(rare, 5, 2).heldOut(0, ROWS));
  }

  @Test
  void groupsStayTogetherAndClassesAreSharedOut() {
    List<Integer> groups = ROWS.stream().map(row -> row / 5).toList();
    List<Boolean> rare = ROWS.stream().map(row -> row < 20).toList();
    Folds folds = Folds.grouped(groups, rare, 4, 0);
    for (int fold = 0; fold < 4; fold++) {
      assertThat(folds.heldOut(fold, groups))
          .hasSize(25)
          .doesNotContainAnyElementsOf(folds.training(fold, groups));
      assertThat(folds.heldOut(fold, rare)).filteredOn(label -> label).hasSize(5);
    }
  }

  @Test
  void tooManyFoldsAreRefused() {
    assertThatThrownBy(() -> Folds.interleaved(3, 5)).hasMessageContaining("Use fewer folds");
  }
}
