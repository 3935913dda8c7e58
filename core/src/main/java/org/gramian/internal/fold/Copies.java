package org.gramian.internal.fold;

import com.carrotsearch.hppc.BitMixer;
import com.carrotsearch.hppc.LongIntHashMap;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.gramian.Graph;
import org.gramian.Vector;
import org.gramian.internal.graph.MoleculeView;

/**
 * Tells copies from rows that are equal by chance. Equal rows are copies if independent columns
 * would hardly ever give so many of them, and if they agree in their target, as copies must.
 */
public final class Copies {
  /** Copies outnumber the equal rows that chance would give by at least this factor. */
  private static final double SURPRISE = 20;

  /** Columns that depend on each other make large sets of equal rows look rarer than they are. */
  private static final int MOST_CREDITED = 10;

  /** With more mixed targets than this among unlikely equals, their equality says nothing. */
  private static final double MOST_MIXED = 0.2;

  /** So many rows for each different one are the mark of a few categories. */
  private static final int CROWDED = 5;

  private static final double BEYOND_DOUBT = 1e-6;

  /** So many sizes share a factor by chance once in a million times at most. */
  private static final int LEAST_MULTIPLES = 20;

  /** How much rarer a fraction of four digits or more is than its count among the rows shows. */
  private static final double FINE_RARITY = 0.01;

  /** A cell's token is a hash of its column and its value, with its kind in the lowest bits. */
  private static final long KIND = 3;

  private static final long FINE = 1;
  private static final long UNIQUE = 2;

  private static final int MOLECULE_ROUNDS = 8;

  private final int rows;
  private final IntFunction<long[]> cells;
  private final LongIntHashMap counts = new LongIntHashMap();

  private Copies(int rows, IntFunction<long[]> cells) {
    this.rows = rows;
    this.cells = cells;
  }

  public static long number(int column, double value) {
    double shifted =
        value == Math.rint(value) || !Double.isFinite(value)
            ? 0
            : value / StrictMath.pow(10, Math.floor(StrictMath.log10(Math.abs(value))) - 2);
    return token(
        column,
        Double.doubleToLongBits(value + 0.0),
        Math.abs(shifted - Math.rint(shifted)) > 1e-6 ? FINE : 0);
  }

  public static long category(int column, String name) {
    return token(column, hash(name), 0);
  }

  /** Returns the tokens of a vector, or the one of a structure, which chance does not repeat. */
  public static LongStream of(int column, Object value) {
    return value instanceof Vector vector
        ? IntStream.range(0, vector.entries())
            .filter(entry -> vector.value(entry) != 0)
            .mapToLong(entry -> number(31 * vector.index(entry) + column, vector.value(entry)))
        : LongStream.of(
            token(column, value instanceof String text ? hash(text) : value.hashCode(), UNIQUE));
  }

  /** Returns the token of a molecule, which the order of its atoms does not change. */
  public static long molecule(int column, Graph whole, boolean desalted) {
    Graph graph = new MoleculeView(false, false, desalted).apply(whole);
    long[] colours =
        IntStream.range(0, graph.nodes())
            .mapToLong(
                node ->
                    hash(graph.label(node))
                        + (graph.atoms().isEmpty() ? 0 : graph.atoms().get(node).hashCode()))
            .toArray();
    for (int round = 0; round < MOLECULE_ROUNDS; round++) {
      long[] next = new long[colours.length];
      for (int node = 0; node < next.length; node++) {
        for (int k = 0; k < graph.degree(node); k++) {
          next[node] +=
              BitMixer.mix64(
                  colours[graph.neighbour(node, k)] + graph.edgeLabel(node, k).hashCode());
        }
        next[node] = BitMixer.mix64(next[node] + 31 * colours[node]);
      }
      colours = next;
    }
    return token(column, Arrays.stream(colours).sum(), UNIQUE);
  }

  private static long hash(String text) {
    return text.chars().asLongStream().reduce(1, (hash, letter) -> BitMixer.mix64(hash) + letter);
  }

  private static long token(int column, long value, long kind) {
    return (BitMixer.mix64(BitMixer.mix64(value) + column) & ~KIND) | kind;
  }

  /**
   * Returns a key for each row that is a copy or has one. Takes each row's tokens, and its target.
   */
  public static IntFunction<Optional<?>> among(
      int rows, IntFunction<long[]> cells, IntFunction<Object> targets) {
    long[] hashes =
        IntStream.range(0, rows)
            .mapToLong(
                row ->
                    Arrays.stream(cells.apply(row))
                        .reduce(1, (hash, cell) -> BitMixer.mix64(hash + cell)))
            .toArray();
    LongIntHashMap sizes = new LongIntHashMap();
    Arrays.stream(hashes).forEach(hash -> sizes.addTo(hash, 1));
    Collection<List<Integer>> equals =
        IntStream.range(0, rows)
            .filter(row -> sizes.get(hashes[row]) > 1)
            .boxed()
            .collect(Collectors.groupingBy(row -> hashes[row]))
            .values();
    Set<Long> copied =
        Stream.concat(
                new Copies(rows, cells).copied(equals, targets, rows >= CROWDED * sizes.size()),
                equals.size() < LEAST_MULTIPLES ? Stream.empty() : multiplied(hashes, targets))
            .map(set -> hashes[set.get(0)])
            .collect(Collectors.toSet());
    return row -> Optional.of(hashes[row]).filter(copied::contains);
  }

  /**
   * Returns the sets of a class, or of the table, in which every row is there a multiple of some
   * number of times. Chance does not do that, however few the categories.
   */
  private static Stream<List<Integer>> multiplied(long[] hashes, IntFunction<Object> targets) {
    List<List<List<Integer>>> byTarget =
        IntStream.range(0, hashes.length)
            .boxed()
            .collect(
                Collectors.groupingBy(targets::apply, Collectors.groupingBy(row -> hashes[row])))
            .values()
            .stream()
            .map(sets -> List.copyOf(sets.values()))
            .toList();
    return Stream.concat(
            byTarget.stream(), Stream.of(byTarget.stream().flatMap(List::stream).toList()))
        .filter(sets -> sets.size() >= LEAST_MULTIPLES && commonFactor(sets) > 1)
        .flatMap(List::stream);
  }

  private static int commonFactor(List<List<Integer>> sets) {
    return sets.stream()
        .map(set -> BigInteger.valueOf(set.size()))
        .reduce(BigInteger.ZERO, BigInteger::gcd)
        .intValue();
  }

  private Stream<List<Integer>> copied(
      Collection<List<Integer>> equals, IntFunction<Object> targets, boolean crowded) {
    equals.forEach(
        set -> Arrays.stream(cells.apply(set.get(0))).forEach(cell -> counts.put(cell, 0)));
    for (int row = 0; row < rows && !equals.isEmpty(); row++) {
      Arrays.stream(cells.apply(row))
          .filter(counts::containsKey)
          .forEach(cell -> counts.addTo(cell, 1));
    }
    Predicate<List<Integer>> agrees =
        set -> set.stream().map(targets::apply).distinct().count() == 1;
    List<List<Integer>> unlikely =
        equals.stream()
            .filter(
                set ->
                    expected(set)
                        < (crowded && !has(set, FINE)
                            ? BEYOND_DOUBT
                            : Math.min(set.size() - 1, MOST_CREDITED) / SURPRISE))
            .toList();
    boolean byChance =
        unlikely.stream().filter(agrees.negate()).count() > MOST_MIXED * unlikely.size();
    return unlikely.stream().filter(set -> expected(set) == 0 || (!byChance && agrees.test(set)));
  }

  private boolean has(List<Integer> set, long kind) {
    return Arrays.stream(cells.apply(set.get(0))).anyMatch(cell -> (cell & KIND) == kind);
  }

  /**
   * Returns how many rows like these would come from independent columns. It is zero just for
   * structures.
   */
  private double expected(List<Integer> set) {
    double expected = rows;
    for (long cell : cells.apply(set.get(0))) {
      expected *=
          counts.get(cell)
              * ((cell & KIND) == FINE && counts.get(cell) == set.size() ? FINE_RARITY : 1)
              / rows;
    }
    return has(set, UNIQUE) ? 0 : Math.max(expected, Double.MIN_NORMAL);
  }
}
