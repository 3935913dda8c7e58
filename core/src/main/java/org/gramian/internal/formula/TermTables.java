package org.gramian.internal.formula;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.ToDoubleFunction;
import org.gramian.internal.gram.WeightTables;

/** Folds a formula that is a sum of {@link Term}s, with one table for each. */
final class TermTables {
  private static final WeightTables<FormulaTiler.Row> OF_ONE =
      new WeightTables<>(
          1,
          0,
          1,
          (rows, coefficients) -> {
            double sum = Arrays.stream(coefficients, 0, rows.size()).sum();
            return row -> sum;
          });

  private TermTables() {}

  /** Returns the folder of the sum, if each term's base has one. */
  static Optional<WeightTables<FormulaTiler.Row>> of(
      List<Term> terms, IntFunction<Optional<WeightTables<FormulaTiler.Row>>> ofBases) {
    List<WeightTables<FormulaTiler.Row>> parts = new ArrayList<>();
    for (Term term : terms) {
      WeightTables<FormulaTiler.Row> part =
          term.base() == Term.ONE ? OF_ONE : ofBases.apply(term.base()).orElse(null);
      if (part == null) {
        return Optional.empty();
      }
      parts.add(part);
    }
    return Optional.of(
        new WeightTables<>(
            parts.stream().mapToDouble(WeightTables::size).sum(),
            parts.stream().mapToDouble(WeightTables::tableCost).sum(),
            parts.stream().mapToDouble(WeightTables::rowCost).sum(),
            (rows, coefficients) -> fold(terms, parts, rows, coefficients)));
  }

  private static ToDoubleFunction<FormulaTiler.Row> fold(
      List<Term> terms,
      List<WeightTables<FormulaTiler.Row>> parts,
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
