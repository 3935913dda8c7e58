package org.gramian.data.internal.table;

import java.nio.ByteBuffer;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.gramian.data.internal.cell.Notation;

/** What stays in memory of a table whose cells are kept elsewhere, as bytes. */
public final class Shelved {
  private final Table shell;
  private final int records;

  private final List<Notation> notations = new ArrayList<>();

  /**
   * Hands over a table's bytes.
   *
   * @param pack turns the texts and structures of one column into bytes
   */
  public Shelved(Table table, Function<List<Object>, byte[]> pack, Consumer<byte[]> shelf) {
    this.shell = table.over(new Column[0], table.places().withLines(new Doubles()));
    this.records = table.records();

    List<Column> columns = IntStream.range(0, width()).mapToObj(table::column).toList();
    List<byte[]> packs =
        columns.stream()
            .map(
                column ->
                    pack.apply(
                        column.contents().stream()
                            .map(content -> content instanceof Value value ? value.text : content)
                            .toList()))
            .toList();
    ByteBuffer bytes =
        ByteBuffer.allocate(
            records * Double.BYTES
                + IntStream.range(0, width())
                    .map(
                        c ->
                            records * (Double.BYTES + 1)
                                + (2 + columns.get(c).contents().size()) * Integer.BYTES
                                + packs.get(c).length)
                    .sum());
    table.places().lines.writeTo(bytes);
    for (int c = 0; c < width(); c++) {
      Column column = columns.get(c);
      column.cells().writeTo(bytes);
      bytes.put(column.forms(), 0, records).putInt(column.contents().size());
      column
          .contents()
          .forEach(
              content ->
                  bytes.putInt(content instanceof Value value ? numberOf(value.notation) : -1));
      bytes.putInt(packs.get(c).length).put(packs.get(c));
    }
    shelf.accept(bytes.array());
  }

  private int width() {
    return shell.header().names().size();
  }

  private int numberOf(Notation notation) {
    if (!notations.contains(notation)) {
      notations.add(notation);
    }
    return notations.indexOf(notation);
  }

  /**
   * Returns the table again, for one thread. A text or a structure is unpacked when it is first
   * asked for.
   */
  public Table table(byte[] shelved, Function<byte[], List<Object>> unpack) {
    ByteBuffer bytes = ByteBuffer.wrap(shelved);
    Places places = shell.places().withLines(Doubles.readFrom(bytes, records));
    Column[] columns = new Column[width()];
    for (int c = 0; c < columns.length; c++) {
      Doubles cells = Doubles.readFrom(bytes, records);
      byte[] forms = next(bytes, records);
      int[] written = new int[bytes.getInt()];
      Arrays.setAll(written, k -> bytes.getInt());
      columns[c] =
          new Column(cells, forms, contents(unpack.apply(next(bytes, bytes.getInt())), written));
    }
    return shell.over(columns, places);
  }

  private static byte[] next(ByteBuffer bytes, int length) {
    byte[] next = new byte[length];
    bytes.get(next);
    return next;
  }

  private List<Object> contents(List<Object> packed, int[] written) {
    Object[] known = new Object[written.length];
    return new AbstractList<>() {
      @Override
      public Object get(int k) {
        if (known[k] == null) {
          known[k] =
              written[k] < 0
                  ? packed.get(k)
                  : new Value((String) packed.get(k), notations.get(written[k]));
        }
        return known[k];
      }

      @Override
      public int size() {
        return known.length;
      }
    };
  }
}
