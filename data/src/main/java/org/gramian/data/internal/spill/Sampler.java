package org.gramian.data.internal.spill;

import com.carrotsearch.hppc.BitMixer;
import com.carrotsearch.hppc.LongHashSet;
import java.util.BitSet;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import org.gramian.InputException;
import org.gramian.data.Role;
import org.gramian.data.internal.cell.Cells;
import org.gramian.data.internal.read.Source;
import org.gramian.data.internal.schema.ColumnRef;
import org.gramian.data.internal.table.Header;
import org.gramian.data.internal.table.Row;
import org.gramian.data.internal.table.Table;
import org.gramian.data.internal.table.TableBuilder;
import org.gramian.internal.run.Workers;

/**
 * Draws a sample of the rows that have a weight, each with the same chance. It also takes each
 * column's first word and first fraction, however rare, since those decide the column's type.
 */
final class Sampler {
  private final Header header;
  private final int weight;
  private final BitSet withWord = new BitSet();
  private final BitSet withFraction = new BitSet();
  private final LongHashSet telling = new LongHashSet();
  private long rows;

  Sampler(Header header, Source source) {
    this.header = header;
    this.weight =
        source
            .column(Role.WEIGHT)
            .or(() -> header.own(Role.WEIGHT))
            .map(name -> ColumnRef.in(header, name, "to take as the weight").position())
            .orElse(-1);
  }

  private boolean counts(Row row) {
    return weight < 0 || row.anyNumber(weight) != 0;
  }

  /** Hears of the tables in their order. */
  void meet(Table table) {
    List<Row> counted = table.rows().stream().filter(this::counts).toList();
    rows += counted.size();
    for (int c = 0; c < header.names().size(); c++) {
      int column = c;
      String name = header.names().get(c);
      if (!table.holdsStructures(name)) {
        if (!table.holdsPlainNumbers(name)) {
          find(
              withWord,
              column,
              counted,
              row ->
                  Double.isNaN(row.anyNumber(column)) && !Cells.isMissingNumber(row.text(column)));
        }
        find(
            withFraction,
            column,
            counted,
            row -> Math.abs(row.anyNumber(column) - Math.rint(row.anyNumber(column))) > 0);
      }
    }
  }

  private void find(BitSet found, int column, List<Row> among, Predicate<Row> test) {
    for (int k = 0; k < among.size() && !found.get(column); k++) {
      if (test.test(among.get(k))) {
        found.set(column);
        telling.add(among.get(k).recordNumber());
      }
    }
  }

  /** Returns about so many rows, in their order. */
  Table draw(SpilledTables tables, int size, Workers workers) {
    double share = (double) size / (double) rows;
    TableBuilder sample = new TableBuilder(header);
    tables.forEach(
        workers,
        (number, table) -> {
          SplittableRandom random = new SplittableRandom(BitMixer.mix64(number + 1L));
          return table.rows().stream()
              .filter(
                  row ->
                      (random.nextDouble() < share && counts(row))
                          || telling.contains(row.recordNumber()))
              .toList();
        },
        some -> some.forEach(sample::addCopy));
    if (rows == 0 && weight >= 0) {
      throw new InputException(
          header.source() + ": every weight is zero. Give some rows a weight above zero.");
    }
    return sample.build();
  }
}
