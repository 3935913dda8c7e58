package org.gramian.internal.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.gramian.InputException;
import org.junit.jupiter.api.Test;

class LockstepTest {
  @Test
  void jobsShareEachRoundUntilTheyEnd() {
    List<List<Integer>> rounds = new ArrayList<>();
    List<Integer> sums =
        Lockstep.<Integer, Integer, Integer>run(
            4,
            2,
            (job, ask) -> IntStream.range(0, job).map(turn -> ask.apply(job)).sum(),
            questions -> {
              rounds.add(questions);
              return questions.stream().map(question -> 10 * question).toList();
            });
    assertThat(sums).containsExactly(0, 10, 40, 90);
    assertThat(rounds).containsExactly(List.of(1, 2, 3), List.of(2, 3), List.of(3));
  }

  @Test
  void theFailureOfOneEndsTheOthers() throws InterruptedException {
    CountDownLatch ended = new CountDownLatch(2);
    assertThatThrownBy(
            () ->
                Lockstep.<Integer, Integer, Integer>run(
                    3,
                    1,
                    (job, ask) -> {
                      if (ask.apply(job) == 1) {
                        throw new InputException("the second failed");
                      }
                      try {
                        return IntStream.generate(() -> ask.apply(job)).sum();
                      } finally {
                        ended.countDown();
                      }
                    },
                    questions -> questions))
        .hasMessage("the second failed");
    assertThat(ended.await(1, TimeUnit.MINUTES)).isTrue();
  }
}
