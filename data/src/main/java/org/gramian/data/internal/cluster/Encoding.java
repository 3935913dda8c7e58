package org.gramian.data.internal.cluster;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import org.gramian.data.Role;
import org.gramian.data.Scaling;
import org.gramian.data.internal.encode.Bounds;
import org.gramian.data.internal.encode.Example;
import org.gramian.data.internal.encode.InputCheck;
import org.gramian.data.internal.encode.Moments;
import org.gramian.data.internal.encode.Preprocessing;
import org.gramian.data.internal.encode.Scale;
import org.gramian.data.internal.encode.Tallies;
import org.gramian.data.internal.fit.SampleFitting;
import org.gramian.data.internal.fit.TargetScale;
import org.gramian.data.internal.io.Remarks;
import org.gramian.data.internal.schema.ColumnRef;
import org.gramian.data.internal.schema.Schema;
import org.gramian.data.internal.schema.Target;
import org.gramian.data.internal.store.Pack;
import org.gramian.data.internal.table.EqualCells;
import org.gramian.data.internal.table.Header;
import org.gramian.data.internal.table.Row;
import org.gramian.data.internal.table.Table;
import org.gramian.internal.learner.LearnerType;
import org.gramian.internal.run.Interrupts;
import org.gramian.internal.train.WeightedRows;
import org.jspecify.annotations.Nullable;

/** Turns tables of training rows into blocks, wherever they are read. Any threads may use it. */
public final class Encoding implements Serializable {
  private static final long serialVersionUID = 1L;

  private final byte[] packed;
  private final LearnerType.Target kind;
  private final String target;
  private final boolean declared;
  private final String weight;
  private final double heaviest;
  private final Bounds bounds;
  private final Scale scale;
  private final boolean refusesWild;
  private final InnerFolds folds;
  private transient volatile @Nullable Preprocessing opened;

  /** Takes the number of all the rows, if they are in the order of their source. */
  Encoding(SampleFitting sample, Preprocessing preprocessing, OptionalLong inOrder) {
    Schema schema = sample.fitting().schema();
    LearnerType learner = sample.fitting().learner();
    this.packed = Pack.bytes(preprocessing);
    this.opened = preprocessing;
    this.kind = learner.target();
    this.target = kind == LearnerType.Target.NONE ? "" : schema.target().name();
    this.declared = !target.isEmpty() && schema.isDeclaredCategory(target);
    this.weight = schema.column(Role.WEIGHT).map(ColumnRef::name).orElse("");
    this.heaviest = sample.heaviestWeight();
    this.bounds = kind == LearnerType.Target.NUMBERS ? sample.targetBounds() : Bounds.NONE;
    this.scale = kind == LearnerType.Target.NUMBERS ? sample.targetScale() : Scale.NONE;
    this.refusesWild = learner.hasSquaredLoss();
    this.folds = InnerFolds.of(sample, inOrder);
  }

  Preprocessing preprocessing() {
    Preprocessing ready = opened;
    if (ready == null) {
      ready = Pack.preprocessing(packed);
      opened = ready;
    }
    return ready;
  }

  Bounds bounds() {
    return bounds;
  }

  boolean isDeclared() {
    return declared;
  }

  private List<Row> rows(Table table) {
    if (weight.isEmpty()) {
      return table.rows();
    }
    ColumnRef column = ColumnRef.in(table.header(), weight);
    return table.rows().stream().filter(row -> column.weight(row) > 0).toList();
  }

  public Tallies tally(Table table) {
    return Tallies.of(preprocessing(), table.header(), rows(table));
  }

  /** Returns the census of no rows. */
  public Census none() {
    return new Census(new Moments(bounds, scale));
  }

  /** Returns the blocks of a table's rows, but for those of weight zero. */
  public List<RowStore.Block> blocks(Table table, InputCheck check, Remarks remarks) {
    List<Row> all = rows(table);
    Preprocessing.Encoder encoder = preprocessing().in(table.header());
    List<RowStore.Block> blocks = new ArrayList<>();
    for (int first = 0; first < all.size(); first += RowStore.ROWS) {
      Interrupts.check();
      List<Row> rows = all.subList(first, Math.min(all.size(), first + RowStore.ROWS));
      List<Example> examples = rows.stream().map(row -> encoder.encode(row, remarks)).toList();
      examples.forEach(example -> check.check(example, remarks));
      blocks.add(
          new RowStore.Block(outcomes(table.header(), rows, examples), Pack.bytes(examples)));
    }
    return blocks;
  }

  private Outcomes outcomes(Header header, List<Row> rows, List<Example> examples) {
    Map<String, Integer> spellings = new LinkedHashMap<>();
    int[] codes = new int[rows.size()];
    double[] targets = {};
    if (kind == LearnerType.Target.CLASSES) {
      ColumnRef column = ColumnRef.in(header, target);
      codes =
          new EqualCells(rows, column.position())
                  .map(
                      row ->
                          spellings.computeIfAbsent(
                              Target.spelling(row, column, declared), text -> spellings.size()))
                  .stream()
                  .mapToInt(code -> code)
                  .toArray();
    } else {
      spellings.put("", 0);
    }
    if (kind == LearnerType.Target.NUMBERS) {
      ColumnRef column = ColumnRef.in(header, target);
      targets = rows.stream().mapToDouble(row -> number(row, column)).toArray();
    }
    double[] weights =
        weight.isEmpty()
            ? WeightedRows.equalWeights(rows.size())
            : ColumnRef.in(header, weight).numbers(rows);
    return new Outcomes(
        List.copyOf(spellings.keySet()), codes, targets, weights, folds.of(rows, examples, codes));
  }

  private double number(Row row, ColumnRef column) {
    double number = column.number(row);
    if (refusesWild && bounds.isWild(number)) {
      throw TargetScale.tooWild(row, column, bounds, 1, Scaling.STANDARD);
    }
    return number;
  }

  public Census census(RowStore.Block block) {
    Outcomes outcomes = block.outcomes();
    Census census = none();
    List<Census.Folded> classes =
        outcomes.spellings().stream()
            .map(text -> census.classes.computeIfAbsent(text, unused -> new Census.Folded()))
            .toList();
    for (int row = 0; row < outcomes.size(); row++) {
      double own = outcomes.weights()[row];
      classes.get(outcomes.codes()[row]).rows()[outcomes.folds()[row]]++;
      classes.get(outcomes.codes()[row]).weights()[outcomes.folds()[row]] += own;
      census.cappedWeights += Math.min(own, heaviest);
      if (kind == LearnerType.Target.NUMBERS) {
        census.targets.add(outcomes.targets()[row], 1);
        census.weightedTargets += own * bounds.drawnIn(outcomes.targets()[row]);
      }
    }
    census.bytes = block.examples().length;
    return census;
  }
}
