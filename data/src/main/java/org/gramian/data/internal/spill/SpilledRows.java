package org.gramian.data.internal.spill;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.gramian.data.internal.cluster.Census;
import org.gramian.data.internal.cluster.Cluster;
import org.gramian.data.internal.cluster.Encoding;
import org.gramian.data.internal.cluster.Outcomes;
import org.gramian.data.internal.cluster.Partition;
import org.gramian.data.internal.cluster.RowStore;
import org.gramian.data.internal.cluster.Wire;
import org.gramian.internal.covariance.Block;
import org.gramian.internal.train.Task;

/** Encoded rows on disk, as a cluster of one partition in this process. */
final class SpilledRows implements Cluster, RowStore {
  private final Spill spill;
  private final Encoding encoding;
  private final Census census;
  private final Partition partition;
  private final List<Extents> blocks = new ArrayList<>();

  private record Extents(Spill.Extent outcomes, Spill.Extent examples) {}

  /** A block that is on disk, and not yet among the others. */
  record Written(Spill.Extent outcomes, Spill.Extent examples, Census census) {}

  private record InMemory(byte[] bytes) implements Shared {
    @Override
    public long id() {
      return System.identityHashCode(bytes);
    }

    @Override
    public void close() {}
  }

  SpilledRows(Spill spill, Encoding encoding, int threads) {
    this.spill = spill;
    this.encoding = encoding;
    this.census = encoding.none();
    this.partition = new Partition(0, encoding, this, threads);
  }

  /** Any threads may write, and one then adds the blocks in their order. */
  Written write(Block block) {
    return new Written(
        spill.add(Wire.bytes(block.outcomes())),
        spill.add(block.examples()),
        encoding.census(block));
  }

  void add(Written block) {
    blocks.add(new Extents(block.outcomes, block.examples));
    census.add(block.census);
  }

  @Override
  public int count() {
    return blocks.size();
  }

  @Override
  public Outcomes outcomes(int block) {
    return Wire.message(spill.get(blocks.get(block).outcomes), Outcomes.class);
  }

  @Override
  public byte[] examples(int block) {
    return spill.get(blocks.get(block).examples);
  }

  @Override
  public Census census() {
    return census;
  }

  @Override
  public int partitions() {
    return 1;
  }

  @Override
  public <A> List<A> ask(Task<A> task) {
    return List.of(task.run(partition));
  }

  @Override
  public Shared share(byte[] bytes) {
    return new InMemory(bytes);
  }

  @Override
  public Optional<Partition> atHand() {
    return Optional.of(partition);
  }
}
