package org.gramian.data.internal.spill;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.gramian.Resources;
import org.gramian.data.internal.cluster.Cluster;
import org.gramian.data.internal.cluster.ClusterFit;
import org.gramian.data.internal.cluster.Encoding;
import org.gramian.data.internal.encode.InputCheck;
import org.gramian.data.internal.encode.Tallies;
import org.gramian.data.internal.fit.SampleFitting;
import org.gramian.data.internal.fit.TrainingData;
import org.gramian.data.internal.io.Remarks;
import org.gramian.data.internal.read.Source;
import org.gramian.data.internal.read.SourceReader;
import org.gramian.data.internal.store.ModelParts;
import org.gramian.data.internal.table.Table;
import org.gramian.internal.arithmetic.Backends;
import org.gramian.internal.option.Option;
import org.gramian.internal.option.Options;
import org.gramian.internal.run.Deadline;
import org.gramian.internal.run.Workers;

/**
 * Fits a model to a source. An approximate fit to many rows reads them once, and then works from a
 * spill.
 */
public final class LargeFit {
  /**
   * A source of up to so many records is held, unless it is also large in characters, entries,
   * nodes and edges.
   */
  private static final int MOST_HELD = 100_000;

  private static final long MOST_HELD_SIZE = 8 << 20;

  /** The sample has at least so many rows for each landmark. */
  private static final int ROWS_PER_LANDMARK = 2;

  private final Options options;
  private final Source source;
  private final Resources resources;

  public LargeFit(Options options, Source source) {
    this.options = options;
    this.source = source;
    this.resources = options.resources();
  }

  /** Takes what fits to a table that is held. */
  public ModelParts fit(Function<Table, ModelParts> ofHeld) throws IOException {
    if (!options.has(Option.APPROXIMATE) || SampleFitting.needsAllRows(options)) {
      return ofHeld.apply(SourceReader.read(source));
    }
    int least = ROWS_PER_LANDMARK * options.get(Option.APPROXIMATE);
    try (SourceReader reader = new SourceReader(source);
        Workers workers = new Workers(resources.threads())) {
      // The first table is let go once it is on disk.
      Deque<Table> first =
          new ArrayDeque<>(
              List.of(
                  reader.next(
                      table ->
                          table.records() <= least
                              || (table.records() <= MOST_HELD && table.size() < MOST_HELD_SIZE))));
      if (reader.ended()) {
        return ofHeld.apply(first.remove().with(reader.remarks()));
      }
      Sampler sampler = new Sampler(first.element().header(), source);
      int sampled = Math.max(least, first.element().records() / 2);
      try (Spill spill = Spill.in(resources.spillFolder())) {
        Backends.expectPasses();
        SpilledTables tables =
            new SpilledTables(first.remove(), reader, sampler::meet, spill, workers);
        Table sample = sampler.draw(tables, sampled, workers).with(reader.remarks()).requireRows();
        return Deadline.within(
            resources,
            () -> {
              SampleFitting settled = new SampleFitting(options, new TrainingData(sample, source));
              return new ClusterFit(
                      settled,
                      new Reading(tables, settled.screen(), spill, workers, resources),
                      OptionalLong.of(tables.records()),
                      0)
                  .model();
            });
      }
    } catch (UncheckedIOException e) {
      throw Objects.requireNonNull(e.getCause());
    }
  }

  private record Reading(
      SpilledTables tables,
      UnaryOperator<Table> screen,
      Spill spill,
      Workers workers,
      Resources resources)
      implements Cluster.Tables {
    @Override
    public Tallies tally(Encoding encoding) {
      Tallies all = new Tallies();
      tables.forEach(workers, (number, table) -> encoding.tally(screen.apply(table)), all::add);
      return all;
    }

    @Override
    public Cluster encode(Encoding encoding, InputCheck check) {
      SpilledRows rows = new SpilledRows(spill, encoding, workers.threads());
      Remarks all = new Remarks();
      tables.forEach(
          workers,
          (number, read) -> {
            tables.release(number);
            Table table = screen.apply(read);
            Remarks remarks = table.remarks();
            return Map.entry(
                encoding.blocks(table, check, remarks).stream().map(rows::write).toList(), remarks);
          },
          written -> {
            written.getKey().forEach(rows::add);
            all.addAll(written.getValue());
          });
      all.report(resources.listener());
      return rows;
    }
  }
}
