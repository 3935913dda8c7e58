package org.gramian.data.internal.cluster;

import java.io.Serializable;
import java.util.List;

/** A partition's rows, a few thousand at a time. Any threads may ask. */
public interface RowStore {
  /** The most rows of a block. */
  int ROWS = 4096;

  /** One block, with its examples as a {@link org.gramian.data.internal.store.Pack}. */
  record Block(Outcomes outcomes, byte[] examples) implements Serializable {}

  int count();

  Outcomes outcomes(int block);

  byte[] examples(int block);

  /** Blocks in memory. */
  record Held(List<Block> all) implements RowStore, Serializable {
    @Override
    public int count() {
      return all.size();
    }

    @Override
    public Outcomes outcomes(int block) {
      return all.get(block).outcomes;
    }

    @Override
    public byte[] examples(int block) {
      return all.get(block).examples;
    }
  }
}
