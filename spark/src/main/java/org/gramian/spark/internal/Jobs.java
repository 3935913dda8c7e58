package org.gramian.spark.internal;

import java.io.Serializable;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.spark.SimpleFutureAction;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.rdd.RDD;
import org.jspecify.annotations.Nullable;
import scala.Function1;
import scala.jdk.javaapi.CollectionConverters;
import scala.runtime.BoxedUnit;

/**
 * Runs the jobs of one fit. Spark cancels only jobs that are active, so each stays active until the
 * next has been submitted, and a cancellation between two rounds is heard too.
 */
final class Jobs implements AutoCloseable {
  /** A task that waits gives up its core this often, in case another needs it. */
  private static final long RENEWAL_NANOS = TimeUnit.SECONDS.toNanos(3);

  /** An executor that has taken none of its tasks for so long gets no more. */
  private static final long PATIENCE_NANOS = TimeUnit.MINUTES.toNanos(5);

  private static final long POLL_MILLIS = 20;

  private final JavaSparkContext context;
  private final Homes homes;
  private final int partitions;
  private final RDD<Integer> nothing;
  private final Queue<SimpleFutureAction<BoxedUnit>> submitted = new ConcurrentLinkedQueue<>();
  private final ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor();

  /** The last job waits for as long as this exists. */
  private @Nullable Broadcast<byte[]> waiting;

  private final Broadcast<byte[]> blank;

  private long lastSubmitted;
  private boolean unanswered;

  private record Answer(int partition, byte[] bytes) {}

  Jobs(JavaSparkContext context, int partitions) {
    this.context = context;
    this.partitions = partitions;
    this.homes = new Homes(context.sc(), partitions);
    this.nothing = context.<Integer>emptyRDD().rdd();
    this.blank = context.broadcast(new byte[0]);
    // The thread starts here, and so inherits the caller's job group and tags.
    Future<?> unused = timer.scheduleWithFixedDelay(this::renew, 1, 1, TimeUnit.SECONDS);
  }

  /**
   * Returns each partition's answer to a message. Takes the data to read, given the partitions'
   * executors.
   */
  <T> List<byte[]> run(
      Function<Homes.Home[], RDD<T>> data, Visit.Work<T> work, Broadcast<byte[]> message) {
    byte[][] answers = new byte[partitions][];
    unanswered = true;
    long patientUntil = System.nanoTime() + PATIENCE_NANOS;
    for (List<Integer> due = IntStream.range(0, partitions).boxed().toList(); !due.isEmpty(); ) {
      Homes.Home[] current = homes.current();
      BlockingQueue<Answer> arriving = submit(data.apply(current), work, message, current, due);
      for (int heard = 0; heard < due.size(); heard++) {
        Answer answer = next(arriving);
        answers[answer.partition] = answer.bytes;
      }
      List<Integer> left = due.stream().filter(p -> answers[p].length == 0).toList();
      if (left.size() == due.size() && System.nanoTime() > patientUntil) {
        left.forEach(homes::shun);
      }
      patientUntil = left.size() < due.size() ? System.nanoTime() + PATIENCE_NANOS : patientUntil;
      due = left;
    }
    unanswered = false;
    return List.of(answers);
  }

  private Answer next(BlockingQueue<Answer> arriving) {
    try {
      while (true) {
        check();
        Answer answer = arriving.poll(POLL_MILLIS, TimeUnit.MILLISECONDS);
        if (answer != null) {
          return answer;
        }
      }
    } catch (InterruptedException e) {
      throw interrupted();
    }
  }

  /** Sets the flag again, and returns what ends the fit. */
  static CancellationException interrupted() {
    Thread.currentThread().interrupt();
    return new CancellationException("the job was interrupted");
  }

  /** Throws Spark's own error if a job has failed or was cancelled. */
  void check() {
    for (SimpleFutureAction<BoxedUnit> job : List.copyOf(submitted)) {
      if (job.isCompleted()) {
        submitted.remove(job);
        job.value().get().get();
      }
    }
  }

  /**
   * Submits the tasks of some partitions and the one that waits, and then lets the earlier jobs
   * end.
   */
  private synchronized <T> BlockingQueue<Answer> submit(
      RDD<T> data,
      Visit.Work<T> work,
      Broadcast<byte[]> message,
      Homes.Home[] where,
      List<Integer> due) {
    BlockingQueue<Answer> arriving = new LinkedBlockingQueue<>();
    Broadcast<byte[]> token = context.broadcast(new byte[0]);
    submitted.add(
        context
            .sc()
            .submitJob(
                new Visit<>(data, work, message, token.id(), where),
                (Function1<scala.collection.Iterator<byte[]>, byte[]> & Serializable)
                    scala.collection.Iterator::next,
                CollectionConverters.asScala(
                        Stream.<Object>concat(due.stream(), Stream.of(where.length)).toList())
                    .toList(),
                (position, bytes) -> {
                  if ((Integer) position < due.size()) {
                    arriving.add(new Answer(due.get((Integer) position), bytes));
                  }
                  return BoxedUnit.UNIT;
                },
                () -> BoxedUnit.UNIT));
    release();
    waiting = token;
    lastSubmitted = System.nanoTime();
    return arriving;
  }

  private synchronized void renew() {
    if (waiting != null && System.nanoTime() - lastSubmitted > RENEWAL_NANOS) {
      submit(nothing, (number, none, message) -> message, blank, new Homes.Home[0], List.of());
    }
  }

  private synchronized void release() {
    if (waiting != null) {
      waiting.destroy();
    }
    waiting = null;
  }

  /** Lets the last job end. One that has not got all its answers is cancelled. */
  @Override
  public synchronized void close() {
    timer.shutdown();
    if (unanswered) {
      submitted.forEach(SimpleFutureAction::cancel);
    }
    release();
  }
}
