package org.gramian.data.internal.cluster;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.gramian.InputException;
import org.gramian.Listener;
import org.gramian.Resources;
import org.gramian.data.ColumnType;
import org.gramian.data.Scaling;
import org.gramian.data.internal.cell.Cells;
import org.gramian.data.internal.encode.Tallies;
import org.gramian.data.internal.fit.Recipe;
import org.gramian.data.internal.fit.SampleFitting;
import org.gramian.data.internal.fit.TrainingData;
import org.gramian.data.internal.io.Remarks;
import org.gramian.data.internal.table.Header;
import org.gramian.data.internal.table.Table;
import org.gramian.internal.option.Option;
import org.gramian.internal.option.Options;
import org.gramian.internal.text.Text;

/** A fit to the rows of another system's {@link Frame}, which does the transport. */
public final class FrameFit {
  /** One against one, these need 4,950 machines. */
  private static final int MOST_CLASSES = 100;

  private FrameFit() {}

  /**
   * What an estimator asks for.
   *
   * @param types those of the inputs, as far as the system knows them
   * @param textLabels whether the labels are strings, which declares each spelling a class
   * @param settings the text of each option, by the name of its flag
   */
  public record Job(
      Frame frame,
      Map<String, ColumnType> types,
      boolean textLabels,
      Map<String, String> settings,
      int mostRounds) {
    /**
     * Returns the rows that its sample needs. It takes more to tell wild values than to find a
     * width.
     */
    public int sampled() {
      return Math.max(
          Text.word(Scaling.NONE).equals(settings.get(Recipe.SCALE.name())) ? 1000 : 10_000,
          2 * Integer.parseInt(settings.getOrDefault(Option.APPROXIMATE.name(), "0")));
    }
  }

  /** A partition with what the driver must know of it. */
  public record Counted(Partition partition, Census census) implements Serializable {}

  /** Returns the bytes of the model's file. Takes a random sample of the rows. */
  public static byte[] of(
      Job job, List<? extends Frame.Cells> sample, Cluster.Tables tables, Listener listener) {
    Options given =
        job.settings.entrySet().stream()
            .map(
                setting ->
                    Options.NONE.withText(Recipe.named(setting.getKey()), setting.getValue()))
            .reduce(
                Options.NONE
                    .with(Recipe.LATER_IS_POSITIVE, true)
                    .with(Option.RESOURCES, Resources.defaults().listener(listener)),
                Options::and);
    if (SampleFitting.needsAllRows(given)) {
      throw new InputException(
          "Spark takes neither a kernel matrix nor a metric to learn. Learn a metric on some of the rows with gramian train, and give the kernel that --json prints.");
    }
    // Strings that the sample has none of would pass for missing numbers.
    Map<String, ColumnType> types = new HashMap<>(job.types);
    IntStream.range(0, job.frame.inputs().size())
        .filter(
            k ->
                !job.types.containsKey(job.frame.inputs().get(k))
                    && sample.stream()
                        .allMatch(row -> Cells.isMissing(Objects.toString(row.value(k), ""))))
        .forEach(k -> types.put(job.frame.inputs().get(k), ColumnType.CATEGORY));
    TrainingData data =
        new TrainingData(
            job.frame.named(job.frame.header(), sample), job.frame.source(types, job.textLabels));
    ClusterFit fit =
        new ClusterFit(
            new SampleFitting(given, data), tables, OptionalLong.empty(), job.mostRounds);
    if (fit.classes() > MOST_CLASSES) {
      throw new InputException(
          "there are more than "
              + MOST_CLASSES
              + " classes, which is the limit on Spark. If the labels are quantities, use GramianRegressor.");
    }
    return Wire.modelBytes(fit.model());
  }

  public static Tallies tally(
      Frame frame, Encoding encoding, Iterator<? extends Frame.Cells> rows) {
    Tallies tallies = new Tallies();
    inTables(frame, rows, encoding::tally, tallies::add);
    return tallies;
  }

  public static Counted partition(
      int number,
      Frame frame,
      Encoding encoding,
      Iterator<? extends Frame.Cells> rows,
      Listener listener) {
    Remarks remarks = new Remarks();
    List<RowStore.Block> blocks = new ArrayList<>();
    inTables(
        frame,
        rows,
        table -> encoding.blocks(table, (example, unused) -> {}, remarks),
        blocks::addAll);
    remarks.report(listener);
    return new Counted(
        new Partition(number, encoding, new RowStore.Held(blocks), 1),
        blocks.stream().map(encoding::census).reduce(encoding.none(), Census::add));
  }

  private static <V> void inTables(
      Frame frame,
      Iterator<? extends Frame.Cells> rows,
      Function<Table, V> job,
      Consumer<V> results) {
    Header header = frame.header();
    while (rows.hasNext()) {
      List<Frame.Cells> batch = new ArrayList<>();
      while (batch.size() < RowStore.ROWS && rows.hasNext()) {
        batch.add(rows.next());
      }
      results.accept(frame.reading(header, batch, job));
    }
  }
}
