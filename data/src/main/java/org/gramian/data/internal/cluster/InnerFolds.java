package org.gramian.data.internal.cluster;

import com.carrotsearch.hppc.BitMixer;
import com.carrotsearch.hppc.IntIntHashMap;
import java.io.Serializable;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.gramian.data.internal.cell.Cells;
import org.gramian.data.internal.encode.Example;
import org.gramian.data.internal.fit.SampleFitting;
import org.gramian.data.internal.schema.ColumnRef;
import org.gramian.data.internal.schema.Label;
import org.gramian.data.internal.table.Row;
import org.gramian.internal.fit.Calibrator;
import org.gramian.internal.fold.Copies;
import org.gramian.internal.option.Option;
import org.gramian.internal.option.Options;

/**
 * Deals rows that come a block at a time into the inner folds of the probabilities.
 *
 * @param tie the column whose equal values stay in one fold, or empty
 * @param stretch the records of one fold if those go by time, and else zero
 */
record InnerFolds(boolean wanted, String tie, long stretch, long seed) implements Serializable {
  static InnerFolds of(SampleFitting sample, OptionalLong inOrder) {
    Options options = sample.fitting().options();
    boolean wanted = options.get(Option.PROBABILITY);
    return new InnerFolds(
        wanted,
        sample.tie().map(ColumnRef::name).orElse(""),
        wanted && inOrder.isPresent() && sample.fitting().kinship().times().isPresent()
            ? inOrder.getAsLong() / Calibrator.FOLDS + 1
            : 0,
        options.get(Option.SEED));
  }

  /** Takes a number for each row's class. Copies stay together if they are in one block. */
  byte[] of(List<Row> rows, List<Example> examples, int[] classes) {
    byte[] folds = new byte[rows.size()];
    if (!wanted) {
      return folds;
    }
    IntFunction<Optional<?>> keys = keys(rows, examples, classes);
    SplittableRandom random = new SplittableRandom(seed + examples.get(0).hashCode());
    IntIntHashMap turns = new IntIntHashMap();
    for (int row = 0; row < folds.length; row++) {
      int own = classes[row];
      turns.putIfAbsent(own, random.nextInt(Calibrator.FOLDS));
      long turn =
          tie.isEmpty() && stretch > 0
              ? Math.min(Calibrator.FOLDS - 1, rows.get(row).recordNumber() / stretch)
              : keys.apply(row)
                  .map(key -> BitMixer.mix64(seed + key.hashCode()))
                  .orElseGet(() -> (long) turns.addTo(own, 1));
      folds[row] = (byte) Math.floorMod(turn, Calibrator.FOLDS);
    }
    return folds;
  }

  private IntFunction<Optional<?>> keys(List<Row> rows, List<Example> examples, int[] classes) {
    if (!tie.isEmpty()) {
      int position = rows.get(0).table().header().find(tie);
      return row ->
          Optional.of(rows.get(row).text(position))
              .filter(text -> !Cells.isMissing(text))
              .map(text -> Label.category(text).essence());
    }
    return Copies.among(
        rows.size(),
        row -> {
          List<Object> fields = examples.get(row).fields();
          return IntStream.range(0, fields.size())
              .boxed()
              .flatMapToLong(f -> Copies.of(f, fields.get(f)))
              .toArray();
        },
        row -> classes[row]);
  }
}
