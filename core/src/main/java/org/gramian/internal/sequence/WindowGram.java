package org.gramian.internal.sequence;

import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import org.gramian.internal.arithmetic.Arithmetic;
import org.gramian.internal.gram.EncodedGram;
import org.gramian.internal.gram.Gram;
import org.gramian.internal.gram.PairwiseGram;
import org.gramian.internal.gram.Panel;
import org.gramian.internal.gram.Traits;
import org.gramian.internal.gram.WeightTables;
import org.gramian.internal.run.Lazy;

/**
 * The matrix of a {@link WindowWeights} kernel. Its features are too many to list, so it takes one
 * gap pattern at a time, and holds only the sequences themselves.
 */
public final class WindowGram implements EncodedGram<Strands, Strands> {
  private static final int PANEL = 2048;

  // Times in vectorised multiply-adds, each for one window and one pattern.
  private static final double DIRECT_COST = 5;
  private static final double HASHED_COST = 10;
  private static final double TABLE_COST = 500;

  /** The time to compare two windows directly. */
  private static final double PAIR_COST = 60;

  private static final int MOST_PATTERNS = 100_000;

  private final WindowWeights kernel;
  private final LetterCodes codes;
  private final Packing packing;
  private final List<GapPattern> patterns;
  private final List<Row<Strands>> rows;
  private final double meanLength;
  private final Traits traits;

  private WindowGram(
      WindowWeights kernel, LetterCodes codes, List<Strands> sequences, double meanLength) {
    this.kernel = kernel;
    this.codes = codes;
    this.packing = new Packing(kernel.length(), codes.bits());
    this.patterns = GapPattern.all(kernel, packing);
    this.rows = sequences.stream().map(this::encode).toList();
    this.meanLength = meanLength;
    double perWindow =
        patterns.stream()
            .mapToDouble(pattern -> pattern.isDirect() ? DIRECT_COST : HASHED_COST)
            .sum();
    this.traits =
        new Traits(perWindow * (1 + meanLength), PANEL, 1, Traits.inFloatRange(largestDiagonal()));
  }

  /** Prepares the kernel: by patterns if its windows can be packed and that is faster. */
  public static Gram<Strands> of(WindowWeights kernel, List<Strands> sequences) {
    LetterCodes codes = new LetterCodes(sequences.stream().map(Strands::row).toList());
    double meanLength = sequences.stream().mapToInt(Strands::length).average().orElse(0);
    boolean byPatterns =
        Packing.isPossible(kernel.length(), codes.bits())
            && GapPattern.count(kernel)
                < Math.min(MOST_PATTERNS, PAIR_COST / DIRECT_COST * meanLength);
    return byPatterns
        ? new WindowGram(kernel, codes, sequences, meanLength)
        : new PairwiseGram<>((x, y) -> kernel.between(x.row(), y.column()), sequences);
  }

  @Override
  public Row<Strands> encode(Strands sequence) {
    return new Row<>(
        new Strands(codes.of(sequence.row()), sequence.length()),
        kernel.between(sequence.row(), sequence.column()));
  }

  @Override
  public List<Row<Strands>> rows() {
    return rows;
  }

  @Override
  public Traits traits() {
    return traits;
  }

  @Override
  public <A> Panel<Row<Strands>, A> pack(List<Row<Strands>> columns, Arithmetic<A> arithmetic) {
    Panel<Windows, A> panel =
        new PatternPanel<>(
            patterns,
            columns.stream().map(column -> packing.windows(column.encoding().column())).toList(),
            arithmetic);
    return (some, tile) ->
        panel.fill(
            some.stream().map(row -> Windows.of(row.encoding().row(), packing)).toList(), tile);
  }

  @Override
  public Optional<WeightTables<Row<Strands>>> weightTables() {
    return Optional.of(tables());
  }

  private WeightTables<Row<Strands>> tables() {
    int bits = packing.length() * packing.bits();
    if (bits > WindowTable.MOST_BITS) {
      return new WeightTables<>(
          PatternTables.size(patterns, meanLength * size()),
          0,
          TABLE_COST * patterns.size() * meanLength,
          (some, coefficients) -> {
            PatternTables tables = new PatternTables(patterns, windows(some), coefficients);
            return row -> tables.value(Windows.of(row.encoding().column(), packing));
          });
    }
    double size = 1 << bits;
    return new WeightTables<>(
        size, PAIR_COST * bits * size, TABLE_COST * meanLength, this::foldIntoOneTable);
  }

  private ToDoubleFunction<Row<Strands>> foldIntoOneTable(
      List<Row<Strands>> some, double[] coefficients) {
    WindowTable table = new WindowTable(kernel, packing, windows(some), coefficients);
    // The table has no place for a letter that training did not see, which is rare.
    Lazy<PatternTables> byPattern =
        new Lazy<>(() -> new PatternTables(patterns, windows(some), coefficients));
    return row -> {
      Windows windows = Windows.of(row.encoding().column(), packing);
      return windows.unknown().length == 0
          ? table.value(windows.letters())
          : byPattern.get().value(windows);
    };
  }

  private List<long[]> windows(List<Row<Strands>> some) {
    return some.stream().map(row -> packing.windows(row.encoding().row())).toList();
  }
}
