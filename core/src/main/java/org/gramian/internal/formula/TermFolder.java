package org.gramian.internal.formula;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import org.gramian.internal.gram.Folder;

/** Folds a formula that is a sum of {@link Term}s, with one table for each. */
final class TermFolder {
  private static final Folder<FormulaTiler.Row> OF_ONE =
      new Folder<>(
          1,
          0,
          1,
          (rows, coefficients) -> {
            double sum = Arrays.stream(coefficients, 0, rows.size()).sum();
            return row -> sum;
          });

  private TermFolder() {}

  /** Returns the folder of the sum, if each term's base has one. */
  static Optional<Folder<FormulaTiler.Row>> of(
      List<Term> terms, Map<Integer, Folder<FormulaTiler.Row>> ofBases) {
    List<Folder<FormulaTiler.Row>> parts = new ArrayList<>();
    for (Term term : terms) {
      Folder<FormulaTiler.Row> part = term.base() == Term.ONE ? OF_ONE : ofBases.get(term.base());
      if (part == null) {
        return Optional.empty();
      }
      parts.add(part);
    }
    return Optional.of(
        new Folder<>(
            parts.stream().mapToDouble(Folder::size).sum(),
            parts.stream().mapToDouble(Folder::tableCost).sum(),
            parts.stream().mapToDouble(Folder::rowCost).sum(),
            (rows, coefficients) -> fold(terms, parts, rows, coefficients)));
  }

  private static ToDoubleFunction<FormulaTiler.Row> fold(
      List<Term> terms,
      List<Folder<FormulaTiler.Row>> parts,
      List<FormulaTiler.Row> rows,
      double[] coefficients) {
    List<ToDoubleFunction<FormulaTiler.Row>> tables = new ArrayList<>();
    for (int t = 0; t < terms.size(); t++) {
      Term term = terms.get(t);
      double[] scaled = new double[rows.size()];
      Arrays.setAll(
          scaled,
          r -> coefficients[r] * term.weight() * term.scale().applyAsDouble(rows.get(r).selves()));
      tables.add(parts.get(t).fold().apply(rows, scaled));
    }
    return row -> {
      double sum = 0;
      for (int t = 0; t < tables.size(); t++) {
        sum += terms.get(t).scale().applyAsDouble(row.selves()) * tables.get(t).applyAsDouble(row);
      }
      return sum;
    };
  }
}
