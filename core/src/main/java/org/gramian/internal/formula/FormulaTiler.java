package org.gramian.internal.formula;

import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.ToDoubleFunction;
import org.gramian.internal.arithmetic.Arithmetic;
import org.gramian.internal.gram.Panel;
import org.gramian.internal.gram.Tiler;
import org.gramian.internal.gram.Traits;
import org.gramian.internal.gram.WeightTables;

/** Fills a tile of each base, and then runs a formula over them row by row. */
final class FormulaTiler<T, A> implements Tiler<T, FormulaTiler.Row, A> {
  private final Formula formula;
  private final List<Input<T, ?, A>> inputs;
  private final int baseInPlace;
  private final Arithmetic<A> arithmetic;
  private final int panelWidth;
  private final int slots;
  private final Queue<Deque<A>> scratchPool = new ConcurrentLinkedQueue<>();

  /** An example's encoding and self-value in each base, by the base's number. */
  record Row(Object[] encodings, double[] selves) {}

  /** The tiler of one base. */
  record Input<T, R, A>(int base, Tiler<T, R, A> tiler) {
    void addPrepared(int example, Row row) {
      add(tiler.row(example), row);
    }

    void addNew(T example, Row row) {
      add(tiler.encode(example), row);
    }

    private void add(R encoding, Row row) {
      row.encodings()[base] = encoding;
      row.selves()[base] = tiler.self(encoding);
    }

    Panel<Row, A> pack(List<Row> columns) {
      Panel<R, A> panel = tiler.pack(own(columns));
      return (rows, tile) -> panel.fill(own(rows), tile);
    }

    Optional<WeightTables<Row>> weightTables() {
      return tiler
          .weightTables()
          .map(
              folder ->
                  new WeightTables<>(
                      folder.size(),
                      folder.tableCost(),
                      folder.rowCost(),
                      (rows, coefficients) -> {
                        ToDoubleFunction<R> table = folder.fold().apply(own(rows), coefficients);
                        return row -> table.applyAsDouble(own(row));
                      }));
    }

    @SuppressWarnings("unchecked") // Only add writes this place of the encodings.
    private R own(Row row) {
      return (R) row.encodings()[base];
    }

    private List<R> own(List<Row> rows) {
      List<R> encodings = new ArrayList<>(rows.size());
      for (Row row : rows) {
        encodings.add(own(row));
      }
      return encodings;
    }
  }

  FormulaTiler(
      Formula formula,
      List<Input<T, ?, A>> inputs,
      int baseInPlace,
      Arithmetic<A> arithmetic,
      int panelWidth) {
    this.formula = formula;
    this.inputs = inputs;
    this.baseInPlace = baseInPlace;
    this.arithmetic = arithmetic;
    this.panelWidth = panelWidth;
    this.slots = inputs.stream().mapToInt(input -> input.base() + 1).max().orElse(0);
  }

  @Override
  public Row row(int example) {
    Row row = new Row(new Object[slots], new double[slots]);
    for (Input<T, ?, A> input : inputs) {
      input.addPrepared(example, row);
    }
    return row;
  }

  @Override
  public Row encode(T example) {
    Row row = new Row(new Object[slots], new double[slots]);
    for (Input<T, ?, A> input : inputs) {
      input.addNew(example, row);
    }
    return row;
  }

  @Override
  public double self(Row row) {
    return formula.self(row.selves());
  }

  @Override
  public boolean fitsFloat(Row row) {
    for (double self : row.selves()) {
      if (!Traits.inFloatRange(1 + Math.abs(self))) {
        return false;
      }
    }
    return Tiler.super.fitsFloat(row);
  }

  @Override
  public Panel<Row, A> pack(List<Row> columns) {
    List<Panel<Row, A>> panels = new ArrayList<>(inputs.size());
    for (Input<T, ?, A> input : inputs) {
      panels.add(input.pack(columns));
    }
    List<double[]> selves = new ArrayList<>(columns.size());
    for (Row column : columns) {
      selves.add(column.selves());
    }
    Formula.RowProgram<A> program = formula.over(new Formula.Columns<>(arithmetic, selves));
    return (rows, tile) -> fill(panels, program, rows, tile);
  }

  @Override
  public Optional<WeightTables<Row>> weightTables() {
    return formula.terms().flatMap(terms -> TermTables.of(terms, this::tablesOf));
  }

  private Optional<WeightTables<Row>> tablesOf(int base) {
    return inputs.stream()
        .filter(input -> input.base == base)
        .findFirst()
        .flatMap(Input::weightTables);
  }

  private void fill(
      List<Panel<Row, A>> panels, Formula.RowProgram<A> program, List<Row> rows, A[] tile) {
    Frame<A> frame = new Frame<>(arithmetic, slots, panelWidth, scratchPool);
    for (int k = 0; k < panels.size(); k++) {
      int base = inputs.get(k).base();
      panels
          .get(k)
          .fill(
              rows,
              base == baseInPlace ? frame.share(base, tile) : frame.reserve(base, rows.size()));
    }
    for (int r = 0; r < rows.size(); r++) {
      frame.moveTo(r, rows.get(r).selves());
      program.write(frame, tile[r]);
    }
    frame.release(baseInPlace);
  }
}
