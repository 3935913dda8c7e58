package org.gramian.spark.internal;

import java.io.Serializable;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import org.apache.spark.Dependency;
import org.apache.spark.RangeDependency;
import org.apache.spark.SparkEnv;
import org.apache.spark.TaskContext;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.rdd.RDD;
import org.apache.spark.storage.BlockManager;
import org.apache.spark.storage.BroadcastBlockId;
import org.apache.spark.storage.StorageLevel;
import org.jspecify.annotations.Nullable;
import scala.jdk.javaapi.CollectionConverters;
import scala.reflect.ClassTag;

/**
 * One job over a parent's partitions, each of which is read only by the executor that it belongs
 * to. One more task only waits, which keeps the job active for anyone who cancels it.
 */
final class Visit<T> extends RDD<byte[]> {
  private static final long serialVersionUID = 1L;

  private static final long POLL_MILLIS = 1;
  private static final int TURNS_BETWEEN_ASKING = 200;

  private final RDD<T> parent;
  private final Work<T> work;
  private final Broadcast<byte[]> message;
  private final long token;
  private final Homes.Home[] homes;

  /** What is done in a partition. Its answer is never empty. */
  @FunctionalInterface
  interface Work<T> extends Serializable {
    byte[] answer(int number, Iterator<T> contents, byte[] message);
  }

  private record Slot(int index, org.apache.spark.@Nullable Partition ofParent)
      implements org.apache.spark.Partition {}

  /** The task that waits ends once the broadcast whose id is the token is destroyed. */
  Visit(RDD<T> parent, Work<T> work, Broadcast<byte[]> message, long token, Homes.Home[] homes) {
    super(
        parent.context(),
        CollectionConverters.asScala(
                List.<Dependency<?>>of(new RangeDependency<>(parent, 0, 0, homes.length)))
            .toList(),
        ClassTag.apply(byte[].class));
    this.parent = parent;
    this.work = work;
    this.message = message;
    this.token = token;
    this.homes = homes;
  }

  @Override
  public org.apache.spark.Partition[] getPartitions() {
    return IntStream.rangeClosed(0, homes.length)
        .mapToObj(k -> new Slot(k, k < homes.length ? parent.partitions()[k] : null))
        .toArray(org.apache.spark.Partition[]::new);
  }

  @Override
  public scala.collection.immutable.Seq<String> getPreferredLocations(
      org.apache.spark.Partition slot) {
    return CollectionConverters.asScala(
            slot.index() < homes.length ? homes[slot.index()].locations() : List.<String>of())
        .toList();
  }

  /**
   * Spark hands a task to any executor once it has waited for its own, which would have none of the
   * partition's state. There it gives no answer.
   */
  @Override
  public scala.collection.Iterator<byte[]> compute(
      org.apache.spark.Partition slot, TaskContext task) {
    byte[] answer = {};
    if (slot.index() == homes.length) {
      await(task);
    } else if (homes[slot.index()].isHere()) {
      answer =
          work.answer(
              slot.index(),
              CollectionConverters.asJava(parent.iterator(((Slot) slot).ofParent, task)),
              message.value());
    }
    return CollectionConverters.asScala(List.of(answer).iterator());
  }

  private void await(TaskContext task) {
    BlockManager blocks = SparkEnv.get().blockManager();
    // Spark takes all of a broadcast's blocks from all executors, so a mark here saves asking the
    // driver.
    BroadcastBlockId mark = new BroadcastBlockId(token, "mark");
    blocks.putSingle(
        mark, new byte[0], StorageLevel.MEMORY_ONLY(), false, ClassTag.apply(byte[].class));
    // Asking for a block's status would fail if it is removed meanwhile.
    for (int turn = 0; !task.isInterrupted() && blocks.memoryStore().contains(mark); turn++) {
      if (turn % TURNS_BETWEEN_ASKING == 0
          && !blocks.master().contains(new BroadcastBlockId(token, "piece0"))) {
        blocks.removeBlock(mark, false);
      }
      LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(POLL_MILLIS));
    }
  }
}
