package org.gramian.data.internal.libsvm;

import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.ObjDoubleConsumer;
import java.util.stream.DoubleStream;
import org.gramian.Vector;
import org.gramian.data.Format;
import org.gramian.data.internal.encode.MatrixField;
import org.gramian.data.internal.io.Remarks;
import org.gramian.data.internal.read.Batches;
import org.gramian.data.internal.read.Source;
import org.gramian.data.internal.schema.ColumnRef;
import org.gramian.data.internal.table.Header;
import org.gramian.data.internal.table.Row;

/** Reads a data file as LIBSVM's tools take it, where every row has a number for a label. */
public final class LibsvmRows implements Closeable {
  private static final int BATCH = 16_384;
  private static final int BATCH_ENTRIES = 4 << 20;

  private final Batches batches;
  private final Consumer<Row> check;

  private LibsvmRows(Source source, Consumer<Row> check) throws IOException {
    this.batches = new Batches(source.format(Format.LIBSVM), Map.of(), BATCH, BATCH_ENTRIES);
    this.check = check;
  }

  public static LibsvmRows of(Source source) throws IOException {
    return new LibsvmRows(source, row -> {});
  }

  /** Also makes sure that each row of a precomputed kernel has a value for every support vector. */
  public static LibsvmRows toPredict(Source source, LibsvmModel model) throws IOException {
    if (model.kernel().type() != LibsvmKernel.Type.PRECOMPUTED) {
      return of(source);
    }
    MatrixField matrix = LibsvmImport.matrixOf(model);
    return new LibsvmRows(source, row -> matrix.encode(row, new int[0], new Remarks()));
  }

  /** Returns the next rows; none only at the end. */
  public LibsvmData next() throws IOException {
    while (!batches.ended()) {
      List<Row> rows = batches.next().rows();
      if (!rows.isEmpty()) {
        return of(rows);
      }
    }
    return of(List.of());
  }

  public LibsvmData all() throws IOException {
    List<Vector> rows = new ArrayList<>();
    DoubleStream.Builder targets = DoubleStream.builder();
    forEach(
        (row, target) -> {
          rows.add(row);
          targets.add(target);
        });
    return new LibsvmData(rows, targets.build().toArray());
  }

  public void forEach(ObjDoubleConsumer<Vector> action) throws IOException {
    for (LibsvmData batch = next(); !batch.rows().isEmpty(); batch = next()) {
      for (int row = 0; row < batch.targets().length; row++) {
        action.accept(batch.rows().get(row), batch.targets()[row]);
      }
    }
  }

  private LibsvmData of(List<Row> rows) {
    rows.forEach(check);
    return new LibsvmData(
        rows.stream().map(Row::vector).toList(), new ColumnRef(Header.LABEL, 0).numbers(rows));
  }

  @Override
  public void close() throws IOException {
    batches.close();
  }
}
