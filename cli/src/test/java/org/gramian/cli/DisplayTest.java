package org.gramian.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class DisplayTest {
  @Test
  void theEstimateFollowsThePaceSoFar() {
    assertThat(Display.describe(0.25, 0.0312, 60))
        .isEqualTo("Training: 25%, gap 0.031, 60 s so far, about 3 min left");
    assertThat(Display.describe(0, 2, 1)).doesNotContain("left");
  }
}
