package org.gramian.data.internal.validate;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.gramian.InputException;
import org.gramian.Message;
import org.gramian.data.ColumnType;
import org.gramian.data.Role;
import org.gramian.data.internal.encode.StructureField;
import org.gramian.data.internal.fit.Fitting;
import org.gramian.data.internal.read.Molecules;
import org.gramian.data.internal.schema.Schema;
import org.gramian.data.internal.table.Rows;
import org.gramian.internal.run.Lazy;
import org.gramian.internal.setting.Remedies;
import org.gramian.internal.text.Text;

/** How rows are to be divided into folds. */
public record FoldRule(Kind kind, int folds, long seed) {
  /**
   * The ways. The usual one goes forward if the rows are in the order of a date, and is else
   * stratified.
   */
  public enum Kind {
    USUAL,
    STRATIFIED,
    INTERLEAVED,
    FORWARD,
    SCAFFOLD
  }

  /** Returns the fitting whose inner folds go by time just if these do. */
  Fitting suited(Fitting fitting) {
    return switch (kind) {
      case USUAL -> fitting;
      case FORWARD ->
          fitting.with(
              kinship ->
                  kinship.at(
                      kinship
                          .times()
                          .or(
                              () ->
                                  Optional.of(
                                      IntStream.range(0, kinship.units().length)
                                          .asDoubleStream()
                                          .toArray()))));
      case STRATIFIED, INTERLEAVED -> fitting.with(kinship -> kinship.at(Optional.empty()));
      case SCAFFOLD -> {
        Lazy<List<String>> scaffolds = new Lazy<>(() -> scaffolds(fitting));
        yield fitting.with(
            kinship ->
                kinship.at(Optional.empty()).joining(row -> Optional.of(scaffolds.get().get(row))));
      }
    };
  }

  private static List<String> scaffolds(Fitting fitting) {
    Schema schema = fitting.schema();
    List<String> all =
        schema.header().names().stream()
            .filter(
                name ->
                    schema.role(name) != Role.TARGET
                        && schema.looseType(name) == ColumnType.MOLECULE)
            .toList();
    List<String> read = all.stream().filter(fitting.features().plan().columns()::contains).toList();
    List<String> columns = read.isEmpty() ? all : read;
    if (columns.isEmpty()) {
      throw new InputException(
          Message.of(
              schema.header().source()
                  + " has no column of molecules to take scaffolds from. Choose another split, or name one with ",
              Remedies.TYPE,
              "."));
    }
    if (columns.size() > 1) {
      fitting
          .options()
          .resources()
          .listener()
          .note("The scaffolds are those of " + Text.quoted(columns.get(0)) + ".");
    }
    int position = schema.header().find(columns.get(0));
    return Rows.map(
        fitting.rows(),
        fitting.options().resources().threads(),
        row -> Molecules.parser().scaffold(StructureField.molecule(row, position)));
  }
}
