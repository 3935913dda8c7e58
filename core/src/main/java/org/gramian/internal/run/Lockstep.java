package org.gramian.internal.run;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * Lets jobs that each ask one question after another share their rounds. Every job has a thread.
 * When all that have not ended are waiting, the calling thread puts their questions together.
 *
 * @param <Q> a question
 * @param <A> its answer
 */
public final class Lockstep<Q, A> {
  private final BlockingQueue<Optional<Asked<Q, A>>> arrivals = new LinkedBlockingQueue<>();
  private final Semaphore working;

  private record Asked<Q, A>(int job, Q question, BlockingQueue<A> answer) {}

  /** Takes its number, and the way to ask. */
  @FunctionalInterface
  public interface Job<Q, A, V> {
    V run(int number, Function<Q, A> ask);
  }

  private Lockstep(int threads) {
    this.working = new Semaphore(threads);
  }

  /**
   * Returns the results of so many jobs, of which at most {@code threads} work at once.
   *
   * @param round answers questions, which are in the order of their jobs
   */
  public static <Q, A, V> List<V> run(
      int jobs, int threads, Job<Q, A, V> job, Function<List<Q>, List<A>> round) {
    return jobs == 1
        ? List.of(job.run(0, question -> round.apply(List.of(question)).get(0)))
        : new Lockstep<Q, A>(threads).conduct(jobs, job, round);
  }

  private <V> List<V> conduct(int jobs, Job<Q, A, V> job, Function<List<Q>, List<A>> round) {
    List<FutureTask<V>> results =
        IntStream.range(0, jobs).mapToObj(number -> start(number, job)).toList();
    try {
      for (int running = jobs; running > 0; ) {
        List<Asked<Q, A>> asked = new ArrayList<>();
        for (int k = 0; k < running; k++) {
          arrivals.take().ifPresent(asked::add);
        }
        for (FutureTask<V> result : results) {
          if (result.isDone()) {
            result.get();
          }
        }
        asked.sort(Comparator.comparingInt(Asked::job));
        running = asked.size();
        List<A> answers =
            running == 0 ? List.of() : round.apply(asked.stream().map(Asked::question).toList());
        for (int k = 0; k < running; k++) {
          asked.get(k).answer.add(answers.get(k));
        }
      }
      List<V> values = new ArrayList<>();
      for (FutureTask<V> result : results) {
        values.add(result.get());
      }
      return values;
    } catch (InterruptedException e) {
      throw Interrupts.cancelled();
    } catch (ExecutionException e) {
      throw Workers.unchecked(e.getCause() != null ? e.getCause() : e);
    } finally {
      results.forEach(result -> result.cancel(true));
    }
  }

  private <V> FutureTask<V> start(int number, Job<Q, A, V> job) {
    FutureTask<V> task =
        new FutureTask<>(
            () -> {
              working.acquire();
              try {
                return job.run(number, question -> ask(number, question));
              } finally {
                working.release();
              }
            });
    Workers.daemon(
            Deadline.passedOn(
                () -> {
                  task.run();
                  arrivals.add(Optional.empty());
                }),
            "gramian-worker")
        .start();
    return task;
  }

  private A ask(int number, Q question) {
    BlockingQueue<A> answer = new ArrayBlockingQueue<>(1);
    working.release();
    arrivals.add(Optional.of(new Asked<>(number, question, answer)));
    try {
      A answered = answer.take();
      working.acquire();
      return answered;
    } catch (InterruptedException e) {
      throw Interrupts.cancelled();
    }
  }
}
