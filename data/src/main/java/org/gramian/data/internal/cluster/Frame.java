package org.gramian.data.internal.cluster;

import java.io.InputStream;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.gramian.InputException;
import org.gramian.Vector;
import org.gramian.data.ColumnType;
import org.gramian.data.Format;
import org.gramian.data.Role;
import org.gramian.data.internal.read.MemoryData;
import org.gramian.data.internal.read.Source;
import org.gramian.data.internal.table.Header;
import org.gramian.data.internal.table.Heading;
import org.gramian.data.internal.table.Place;
import org.gramian.data.internal.table.Table;
import org.gramian.data.internal.table.TableBuilder;
import org.gramian.internal.text.Text;
import org.jspecify.annotations.Nullable;

/**
 * The columns of another system's rows, as a table. A role without a column has the empty name.
 *
 * @param alone whether the input is one column of vectors that stands for the features of a LIBSVM
 *     file
 * @param id the column whose value names a bad row
 */
public record Frame(List<String> inputs, boolean alone, String label, String weight, String id)
    implements Serializable {
  private static final String SOURCE = "the data";
  private static final int MOST_SHOWN = 80;

  /** One row, with a cell for each of {@link #columns}. */
  public interface Cells {
    /** Returns a cell as the system shows it. */
    String shown(int column);

    /** Returns it as a value that data from memory may have. */
    @Nullable Object value(int column);
  }

  /** A model's own list of columns cannot be serialized. */
  public Frame {
    inputs = List.copyOf(inputs);
  }

  /** Returns the inputs, and then the label, the weight and the id as far as it has them. */
  public List<String> columns() {
    return Stream.concat(
            inputs.stream(), Stream.of(label, weight, id).filter(name -> !name.isEmpty()))
        .toList();
  }

  /** A column may have several roles, and then has another name for each. */
  Header header() {
    List<Heading> headings =
        new ArrayList<>(
            alone
                ? Header.ofVectors(SOURCE, Header.Shape.VECTORS).headings()
                : inputs.stream().map(Heading::of).toList());
    BiConsumer<String, Role> add =
        (name, role) -> {
          if (!name.isEmpty()) {
            headings.add(
                Heading.of(
                        headings.stream().anyMatch(heading -> heading.name().equals(name))
                            ? name + " as " + Text.word(role)
                            : name)
                    .as(role));
          }
        };
    add.accept(alone ? "" : label, Role.TARGET);
    add.accept(weight, Role.WEIGHT);
    add.accept(id, Role.ID);
    return Header.of(
        SOURCE,
        alone ? Format.LIBSVM : Format.CSV,
        alone ? Header.Shape.VECTORS : Header.Shape.TABLE,
        headings);
  }

  /**
   * Returns the source of its tables, in which every input is wanted even if it looks like an id.
   */
  Source source(Map<String, ColumnType> types, boolean textLabels) {
    Source source = Source.of(InputStream.nullInputStream(), SOURCE);
    for (String input : alone ? List.<String>of() : inputs) {
      source = source.role(input, Role.FEATURE);
      source = types.containsKey(input) ? source.type(input, types.get(input)) : source;
    }
    Header header = header();
    source = id.isEmpty() ? source : source.role(header.own(Role.ID).orElseThrow(), Role.ID);
    return textLabels
        ? source.type(header.own(Role.TARGET).orElseThrow(), ColumnType.CATEGORY)
        : source;
  }

  /** Runs a job on some rows. If it finds fault with one, the error names that row. */
  <V> V reading(Header header, List<? extends Cells> rows, Function<Table, V> job) {
    try {
      return job.apply(table(header, rows, row -> SOURCE));
    } catch (InputException e) {
      rows.forEach(
          row -> {
            V unused = job.apply(named(header, List.of(row)));
          });
      throw e;
    }
  }

  Table named(Header header, List<? extends Cells> rows) {
    return table(header, rows, this::name);
  }

  private String name(Cells row) {
    String value = row.shown(id.isEmpty() ? 0 : columns().size() - 1);
    return "the row whose "
        + Text.quoted(id.isEmpty() ? inputs.get(0) : id)
        + " is "
        + Text.printable(
            value.length() > MOST_SHOWN ? value.substring(0, MOST_SHOWN) + "..." : value);
  }

  private Table table(Header header, List<? extends Cells> rows, Function<Cells, String> names) {
    TableBuilder table = new TableBuilder(header);
    int width = columns().size();
    for (Cells row : rows) {
      Place place = new Place(names.apply(row), 0);
      List<Object> cells = new ArrayList<>();
      try {
        for (int column = 0; column < width; column++) {
          cells.add(MemoryData.cellOf(row.value(column)));
        }
      } catch (InputException e) {
        throw place.error(e.message());
      }
      if (alone) {
        if (!(cells.get(0) instanceof Vector)) {
          throw place.error("its vector is null. Fill it in, or remove the row.");
        }
        cells.add(0, label.isEmpty() ? "" : cells.remove(1));
      }
      table.add(place, cells);
    }
    return table.build();
  }
}
