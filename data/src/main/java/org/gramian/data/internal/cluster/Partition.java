package org.gramian.data.internal.cluster;

import java.io.Serializable;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gramian.data.internal.encode.Example;
import org.gramian.data.internal.language.KernelPlan;
import org.gramian.data.internal.store.Pack;
import org.gramian.internal.approximate.RowBlocks;
import org.gramian.internal.solver.Problem;
import org.gramian.kernel.Kernel;
import org.jspecify.annotations.Nullable;

/**
 * One partition's rows. What a fit keeps beside them is transient: it is lost with an executor, and
 * then made again.
 */
public final class Partition implements Serializable {
  private static final long serialVersionUID = 1L;

  private final int number;
  private final Encoding encoding;

  @SuppressWarnings("serial") // A store that is sent anywhere is in memory.
  private final RowStore store;

  private final int threads;
  private transient @Nullable Map<Object, Object> kept;

  public Partition(int number, Encoding encoding, RowStore store, int threads) {
    this.number = number;
    this.encoding = encoding;
    this.store = store;
    this.threads = threads;
  }

  public int number() {
    return number;
  }

  int threads() {
    return threads;
  }

  RowStore store() {
    return store;
  }

  /** Builds a settled kernel from its text. */
  Kernel<Example> kernel(String text) {
    return KernelPlan.parse(text).kernel(encoding.preprocessing());
  }

  List<Example> unpack(byte[] examples) {
    return new Pack(examples).examples(encoding.preprocessing().fields().size());
  }

  List<Example> examples(int block, int[] positions) {
    return new Pack(store.examples(block))
        .examples(encoding.preprocessing().fields().size(), positions);
  }

  Stream<List<Example>> batches() {
    return IntStream.range(0, store.count()).mapToObj(block -> unpack(store.examples(block)));
  }

  /** Returns a machine's problem over all the rows. Its sums are of no use. */
  Problem problem(Syllabus syllabus, Share share) {
    return syllabus.problem(
        Outcomes.joined(IntStream.range(0, store.count()).mapToObj(store::outcomes).toList()),
        share);
  }

  RowBlocks<Example> blocks(Syllabus syllabus, Share share) {
    return new RowBlocks<>() {
      @Override
      public int count() {
        return store.count();
      }

      @Override
      public Problem problem(int block) {
        return syllabus.problem(store.outcomes(block), share);
      }

      @Override
      public List<Example> examples(int block, int[] positions) {
        return Partition.this.examples(block, positions);
      }
    };
  }

  private synchronized Map<Object, Object> kept() {
    if (kept == null) {
      kept = new ConcurrentHashMap<>();
    }
    return kept;
  }

  /**
   * Hands over what was kept under a key, and forgets it, so that a task that dies leaves nothing
   * half changed.
   */
  @SuppressWarnings("unchecked") // Each kind of key has one kind of state.
  <S> Optional<S> take(Object key) {
    return Optional.ofNullable((S) kept().remove(key));
  }

  <S> S keep(Object key, S state) {
    kept().put(key, state);
    return state;
  }

  /** Returns what is kept under a key and never changes, or else makes and keeps it. */
  <S> S kept(Object key, Supplier<S> make) {
    return keep(key, this.<S>take(key).orElseGet(make));
  }

  void forget(Predicate<Object> keys) {
    kept().keySet().removeIf(keys);
  }
}
