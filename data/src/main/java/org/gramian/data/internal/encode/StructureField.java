package org.gramian.data.internal.encode;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.gramian.Graph;
import org.gramian.InputException;
import org.gramian.Tree;
import org.gramian.data.ColumnType;
import org.gramian.data.internal.cell.Bases;
import org.gramian.data.internal.cell.Cells;
import org.gramian.data.internal.cell.TreeNotation;
import org.gramian.data.internal.io.Remarks;
import org.gramian.data.internal.read.Molecules;
import org.gramian.data.internal.schema.Schema;
import org.gramian.data.internal.schema.StructureGuess;
import org.gramian.data.internal.table.Header;
import org.gramian.data.internal.table.Row;
import org.gramian.internal.text.Text;

/**
 * One column as text, a sequence, a tree or a graph.
 *
 * @param normalises whether the spellings of one thing become one: of a molecule's charges, of U
 *     and T in a column of bases, or of a tree in any notation
 */
public record StructureField(String column, ColumnType type, boolean normalises) implements Field {

  /** Reads a column as the kernel needs it, whatever it looks like. */
  public static StructureField of(Schema schema, Spec spec) {
    String column = spec.columns().get(0);
    ColumnType own = schema.looseType(column);
    if (Kind.of(own) == spec.kind()) {
      return new StructureField(
          column, own, own != ColumnType.SEQUENCE || Bases.areIn(schema.sample(column)));
    }
    if (own == ColumnType.VECTOR || schema.table().holdsStructures(column)) {
      throw new InputException(
          "column "
              + Text.quoted(column)
              + " of "
              + schema.header().source()
              + " holds "
              + Text.word(own)
              + "s, which a "
              + Text.word(spec.kind())
              + " kernel cannot read. Choose another kernel.");
    }
    return new StructureField(
        column,
        spec.kind() == Kind.STRING
            ? ColumnType.TEXT
            : spec.kind() == Kind.TREE ? ColumnType.TREE : ColumnType.MOLECULE,
        true);
  }

  @Override
  public Spec spec() {
    return new Spec(List.of(column), Kind.of(type));
  }

  @Override
  public boolean readsVectors() {
    return false;
  }

  @Override
  public String featureName(int index) {
    return column;
  }

  /**
   * Returns the column of another format that holds the same kind of thing, if there is just one.
   */
  Optional<String> standIn(Header header) {
    List<String> fitting =
        header.names().stream()
            .filter(
                name ->
                    header
                        .ownType(name)
                        .or(() -> StructureGuess.byName(name))
                        .filter(type::equals)
                        .isPresent())
            .toList();
    return fitting.size() == 1 ? Optional.of(fitting.get(0)) : Optional.empty();
  }

  @Override
  public Object encode(Row row, int[] positions, Remarks remarks) {
    return switch (type) {
      case SEQUENCE -> {
        String letters = letters(row, positions[0]).toUpperCase(Locale.ROOT);
        yield normalises ? Bases.asDna(letters) : letters;
      }
      case TREE ->
          normalises
              ? row.structure(positions[0], Tree.class, TreeNotation::parse)
              : row.freshStructure(positions[0], Tree.class, Tree::parse);
      case MOLECULE ->
          normalises ? molecule(row, positions[0]) : molecule(row, positions[0]).asWritten();
      case GRAPH -> row.graph(positions[0]);
      default -> letters(row, positions[0]);
    };
  }

  public static Graph molecule(Row row, int position) {
    return row.structure(position, Graph.class, smiles -> Molecules.parser().fromSmiles(smiles));
  }

  private static String letters(Row row, int position) {
    String text = row.text(position);
    return Cells.isMissing(text) ? "" : text;
  }
}
