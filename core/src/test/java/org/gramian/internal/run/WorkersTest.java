package org.gramian.internal.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNoException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.Arrays;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.TimeUnit;
import java.util.function.IntConsumer;
import org.junit.jupiter.api.Test;

class WorkersTest {
  @Test
  void nestedLoopsRunEveryTurnOnce() {
    int[][] counts = new int[7][50];
    try (Workers workers = new Workers(4)) {
      workers.forEach(7, outer -> workers.forEach(50, inner -> counts[outer][inner]++));
    }
    assertThat(Arrays.stream(counts).flatMapToInt(Arrays::stream)).containsOnly(1);
  }

  @Test
  void theEarliestFailureIsTheOneReported() {
    try (Workers workers = new Workers(4)) {
      IntConsumer failing =
          turn -> {
            if (turn >= 3) {
              throw new IllegalStateException("turn " + turn);
            }
          };
      assertThatThrownBy(() -> workers.forEach(100, failing)).hasMessage("turn 3");
    }
  }

  @Test
  void aLoopThatFollowsAnotherAtOnceHasItsHelper() {
    CyclicBarrier both = new CyclicBarrier(2);
    try (Workers workers = new Workers(2)) {
      for (int loop = 0; loop < 500; loop++) {
        workers.forEach(
            2, turn -> assertThatNoException().isThrownBy(() -> both.await(30, TimeUnit.SECONDS)));
      }
    }
  }

  @SuppressWarnings("unchecked")
  private static <E extends Exception> void smuggle(Exception e) throws E {
    throw (E) e;
  }

  @Test
  void aCheckedExceptionOnAnyThreadFailsTheLoop() {
    try (Workers workers = new Workers(2)) {
      assertThatThrownBy(() -> workers.forEach(100, turn -> smuggle(new IOException("lost"))))
          .hasRootCauseMessage("lost");
    }
  }
}
