package org.gramian.data.internal.schema;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.gramian.data.ColumnType;
import org.gramian.data.internal.cell.Cells;
import org.gramian.data.internal.cell.TreeNotation;
import org.gramian.data.internal.table.Row;
import org.gramian.internal.gram.EvenSample;
import org.gramian.internal.text.Unspaced;

/** Tells trees, molecules, sequences and text from categories, by a column's name and a sample. */
public final class StructureGuess {
  private static final int SAMPLE = 200;

  /** So few values, if they repeat, are categories whatever they look like. */
  private static final int FEW = 30;

  /** Some values may be malformed. They are then reported, as they should be. */
  private static final double MOSTLY = 0.8;

  private static final Pattern SMILES =
      Pattern.compile("(?:Br|Cl|\\[[^\\]\\s]{1,20}\\]|[BCNOPSFIbcnops\\d()=#$:/\\\\.%*<>~-])++");
  private static final Pattern BOND_OR_BRANCH = Pattern.compile("[=#(\\[]|c\\d");
  private static final Pattern BASES = Pattern.compile("(?i)[ACGTUN]{6,}");
  private static final Pattern LETTERS = Pattern.compile("[A-Z][A-Zx*-]{19,}|[a-z]{30,}");
  private static final Pattern WORD = Pattern.compile("\\p{L}[\\p{L}\\p{M}]+");
  private static final Pattern CARBON_CHAIN = Pattern.compile("[Cc].*[CcNnOo]|[NnOo].*[Cc]");
  private static final Pattern PEPTIDE = Pattern.compile("[ACDEFGHIKLMNPQRSTVWY]{8,}");

  private StructureGuess() {}

  /** Returns the type that a column's name stands for by custom. */
  public static Optional<ColumnType> byName(String name) {
    String lower = name.toLowerCase(Locale.ROOT);
    if (lower.contains("smiles")) {
      return Optional.of(ColumnType.MOLECULE);
    }
    return Set.of("seq", "sequence", "dna", "rna", "peptide").contains(lower)
        ? Optional.of(ColumnType.SEQUENCE)
        : Optional.empty();
  }

  /** Returns the type of a column that is not numeric. */
  static ColumnType of(ColumnRef column, List<Row> rows) {
    List<String> sample =
        EvenSample.positions(rows.size(), SAMPLE)
            .mapToObj(row -> rows.get(row).text(column.position()))
            .filter(text -> !Cells.isMissing(text))
            .toList();
    Optional<ColumnType> named = byName(column.name());
    double smiles = share(sample, SMILES.asMatchPredicate());
    if (named.filter(type -> smiles >= 0.5 || type != ColumnType.MOLECULE).isPresent()) {
      return named.get();
    }
    if (share(sample, TreeNotation::resembles) >= MOSTLY) {
      return ColumnType.TREE;
    }
    if (share(sample, BASES.asMatchPredicate()) >= MOSTLY) {
      return ColumnType.SEQUENCE;
    }
    long distinct = sample.stream().distinct().count();
    if (distinct <= FEW && 2 * distinct <= sample.size()) {
      return ColumnType.CATEGORY;
    }
    if (smiles >= MOSTLY
        && share(sample, BOND_OR_BRANCH.asPredicate()) >= 0.3
        && share(sample, CARBON_CHAIN.asPredicate()) >= 0.5) {
      return ColumnType.MOLECULE;
    }
    if (share(sample, LETTERS.asMatchPredicate().or(PEPTIDE.asMatchPredicate())) >= MOSTLY) {
      return ColumnType.SEQUENCE;
    }
    return share(sample, StructureGuess::hasThreeWords) >= 0.5
        ? ColumnType.TEXT
        : ColumnType.CATEGORY;
  }

  private static boolean hasThreeWords(String text) {
    double unspaced = Unspaced.wordsIn(text);
    long spaced = WORD.matcher(Unspaced.blanked(text)).results().limit(3).count();
    return (text.contains(" ") && WORD.matcher(text).results().limit(3).count() == 3)
        || (unspaced > 0 && unspaced + spaced > 2.9);
  }

  private static double share(List<String> sample, Predicate<String> test) {
    return (double) sample.stream().filter(test).count() / Math.max(1, sample.size());
  }
}
