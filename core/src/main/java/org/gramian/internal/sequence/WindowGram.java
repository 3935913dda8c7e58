package org.gramian.internal.sequence;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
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
public final class WindowGram implements EncodedGram<Strands, WindowGram.Coded> {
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
  private final List<Row<Coded>> rows;
  private final double meanLength;
  private final Traits traits;
  private final Optional<Seeds> seeds;
  private final Optional<Lazy<WindowTriangle>> triangle;

  /**
   * A sequence in the codes of its letters.
   *
   * @param position among the prepared ones, or -1
   */
  record Coded(Strands codes, int position) {}

  private WindowGram(
      WindowWeights kernel, LetterCodes codes, List<Strands> sequences, double meanLength) {
    this.kernel = kernel;
    this.codes = codes;
    this.packing = new Packing(kernel.length(), codes.bits());
    this.patterns = GapPattern.all(kernel, packing);
    this.rows =
        IntStream.range(0, sequences.size()).mapToObj(s -> encode(sequences.get(s), s)).toList();
    this.meanLength = meanLength;
    double perWindow =
        patterns.stream()
            .mapToDouble(pattern -> pattern.isDirect() ? DIRECT_COST : HASHED_COST)
            .sum();
    this.seeds =
        Optional.of(kernel)
            .filter(
                own ->
                    !patterns.stream().allMatch(GapPattern::isDirect)
                        && Seeds.arePossible(own, packing))
            .map(own -> new Seeds(own, packing))
            .filter(own -> seedCost(own) < perWindow);
    this.triangle =
        Optional.of(new Lazy<>(this::triangle))
            .filter(
                unused ->
                    rows.size() <= WindowTriangle.MOST_SEQUENCES
                        && (seeds.isPresent() || patterns.stream().allMatch(GapPattern::isDirect)));
    this.traits =
        new Traits(
            seeds.map(this::seedCost).orElse(perWindow) * (1 + meanLength),
            PANEL,
            1,
            Traits.inFloatRange(largestDiagonal()));
  }

  private double seedCost(Seeds own) {
    return own.count() * HASHED_COST + own.comparisons() * PAIR_COST * 2 * meanLength;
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
  public Row<Coded> encode(Strands sequence) {
    return encode(sequence, -1);
  }

  private Row<Coded> encode(Strands sequence, int position) {
    return new Row<>(
        new Coded(new Strands(codes.of(sequence.row()), sequence.length()), position),
        kernel.between(sequence.row(), sequence.column()));
  }

  @Override
  public List<Row<Coded>> rows() {
    return rows;
  }

  @Override
  public Traits traits() {
    return traits;
  }

  @Override
  public <A> Panel<Row<Coded>, A> pack(List<Row<Coded>> columns, Arithmetic<A> arithmetic) {
    Lazy<WindowSet> packed = new Lazy<>(() -> windowSet(columns, Strands::column));
    return (some, tile) -> {
      boolean known =
          triangle.isPresent()
              && some.stream().allMatch(row -> row.encoding().position >= 0)
              && columns.stream().allMatch(row -> row.encoding().position >= 0);
      WindowBlock block =
          known ? triangle.get().get().get() : block(windowSet(some, Strands::row), packed.get());
      for (int r = 0; r < some.size(); r++) {
        int row = known ? some.get(r).encoding().position : r;
        for (int c = 0; c < columns.size(); c++) {
          arithmetic.set(
              tile[r], c, block.value(row, known ? columns.get(c).encoding().position : c));
        }
      }
    };
  }

  private WindowSet windowSet(List<Row<Coded>> some, Function<Strands, int[]> side) {
    return WindowSet.of(
        some.stream().map(row -> Windows.of(side.apply(row.encoding().codes), packing)).toList());
  }

  private WindowBlock block(WindowSet some, WindowSet columns) {
    WindowBlock block = new WindowBlock(some, columns, false);
    Optional<Seeds> usable = seeds.filter(unused -> some.all().unknown().length == 0);
    IntStream.range(0, passes(usable)).forEach(method(usable, block)::run);
    return block;
  }

  private WindowTriangle triangle() {
    return new WindowTriangle(
        windowSet(rows, Strands::row),
        windowSet(rows, Strands::column),
        passes(seeds),
        block -> method(seeds, block));
  }

  private int passes(Optional<Seeds> usable) {
    return usable.map(Seeds::count).orElse(patterns.size());
  }

  private WindowBlock.Passes method(Optional<Seeds> usable, WindowBlock block) {
    return usable.map(own -> own.over(block)).orElseGet(() -> new PatternPasses(patterns, block));
  }

  @Override
  public Optional<WeightTables<Row<Coded>>> weightTables() {
    return Optional.of(tables());
  }

  private WeightTables<Row<Coded>> tables() {
    int bits = packing.length() * packing.bits();
    if (bits > WindowTable.MOST_BITS) {
      return new WeightTables<>(
          PatternTables.size(patterns, meanLength * size()),
          0,
          TABLE_COST * patterns.size() * meanLength,
          (some, coefficients) -> {
            PatternTables tables = new PatternTables(patterns, windows(some), coefficients);
            return row -> tables.value(Windows.of(row.encoding().codes.column(), packing));
          });
    }
    double size = 1 << bits;
    return new WeightTables<>(
        size, PAIR_COST * bits * size, TABLE_COST * meanLength, this::foldIntoOneTable);
  }

  private ToDoubleFunction<Row<Coded>> foldIntoOneTable(
      List<Row<Coded>> some, double[] coefficients) {
    WindowTable table = new WindowTable(kernel, packing, windows(some), coefficients);
    // The table has no place for a letter that training did not see, which is rare.
    Lazy<PatternTables> byPattern =
        new Lazy<>(() -> new PatternTables(patterns, windows(some), coefficients));
    return row -> {
      Windows windows = Windows.of(row.encoding().codes.column(), packing);
      return windows.unknown().length == 0
          ? table.value(windows.letters())
          : byPattern.get().value(windows);
    };
  }

  private List<long[]> windows(List<Row<Coded>> some) {
    return some.stream().map(row -> packing.windows(row.encoding().codes.row())).toList();
  }
}
