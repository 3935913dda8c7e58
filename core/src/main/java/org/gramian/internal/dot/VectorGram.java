package org.gramian.internal.dot;

import java.util.List;
import java.util.Optional;
import org.gramian.Vector;
import org.gramian.internal.arithmetic.Arithmetic;
import org.gramian.internal.gram.Gram;
import org.gramian.internal.gram.Origin;
import org.gramian.internal.gram.Repeats;
import org.gramian.internal.gram.SparseRows;
import org.gramian.internal.gram.Tiler;
import org.gramian.internal.gram.Traits;
import org.gramian.internal.run.Lazy;

/** The dot products of a list of vectors, or the sums of another {@link Overlap}. */
public final class VectorGram implements Gram<Vector> {
  /** A panel should stay in the second-level cache while rows stream past it. */
  private static final int PANEL_VALUES = 64 * 1024;

  /**
   * Each row of a panel takes some calls, which a narrower one would not repay. Rows of 4 kB would
   * evict each other from the cache.
   */
  private static final int WIDEST_PACKED_PANEL = 832;

  /** An index is searched once per row and panel, so its panels should be few. */
  private static final int WIDEST_INDEXED_PANEL = 8192;

  private static final int NARROWEST_INDEXED_PANEL = 512;

  // Times of one multiply-add, relative to one in a dense tile.
  private static final double SPARSE_ROW_COST = 3;
  private static final double OVERLAP_COST = 16;
  private static final double INDEXED_COST = 80;

  /** How a tile is computed. */
  enum Layout {
    /** Dense rows times packed columns. */
    DENSE,
    /** Sparse rows times packed columns: zeros in the rows cost nothing. */
    SPARSE_ROWS,
    /** Sparse rows against one array per feature, for overlaps other than the product. */
    BY_FEATURE,
    /** Sparse rows times an inverted index: only shared features cost anything. */
    INDEXED
  }

  private final List<Vector> vectors;
  private final Overlap overlap;
  private final Coordinates coordinates;
  private final double[] diagonal;
  private final double[] shifts;
  private final long entries;
  private final Frequencies frequencies;
  private final Layout layout;
  private final Traits traits;
  private final Lazy<int[]> firstEqual;

  public VectorGram(List<Vector> vectors, Overlap overlap, Origin origin) {
    this.overlap = overlap;
    this.vectors = vectors;
    this.firstEqual = new Lazy<>(() -> Repeats.firstEqual(vectors.size(), vectors::get));
    this.coordinates = new Coordinates(vectors, overlap, origin);
    this.diagonal = new double[vectors.size()];
    this.shifts = new double[diagonal.length];
    int features = coordinates.features();
    int[] users = new int[features];
    int[] used = new int[features];
    double[] values = new double[features];
    long total = 0;
    for (int example = 0; example < diagonal.length; example++) {
      int count = coordinates.write(vectors.get(example), used, values, 0);
      measure(example, used, values, count, users);
      total += count;
    }
    this.entries = total;
    this.frequencies = Frequencies.of(users, diagonal.length);
    this.layout = layoutFor(features, frequencies.perRow());
    this.traits = new Traits(cost(), panelWidth(), 1, Traits.inFloatRange(largestDiagonal()));
  }

  private void measure(int example, int[] used, double[] values, int count, int[] users) {
    double self = 0;
    for (int k = 0; k < count; k++) {
      self += overlap.of(values[k], values[k]);
      users[used[k]]++;
    }
    diagonal[example] = self;
    shifts[example] = coordinates.dotWithCentre(used, values, count);
  }

  private double cost() {
    return switch (layout) {
      case DENSE -> coordinates.features();
      case SPARSE_ROWS -> SPARSE_ROW_COST * frequencies.perRow();
      case BY_FEATURE -> OVERLAP_COST * frequencies.perRow();
      case INDEXED ->
          overlap != Overlap.PRODUCT
              ? INDEXED_COST * (1 + frequencies.sharedPerPair())
              : SPARSE_ROW_COST * (4 + frequencies.commonPerRow())
                  + INDEXED_COST * frequencies.rareSharedPerPair()
                  + frequencies.rarePerRow() / 2;
    };
  }

  private Layout layoutFor(int features, double entriesPerRow) {
    // Packed columns hold their zeros, which is bearable up to a point.
    if (features > Math.max(512, 16 * entriesPerRow)) {
      return Layout.INDEXED;
    }
    if (overlap != Overlap.PRODUCT) {
      return Layout.BY_FEATURE;
    }
    return features <= SPARSE_ROW_COST * entriesPerRow + 8 ? Layout.DENSE : Layout.SPARSE_ROWS;
  }

  private int panelWidth() {
    return layout == Layout.INDEXED
        ? fitting(frequencies.common() / 2, NARROWEST_INDEXED_PANEL, WIDEST_INDEXED_PANEL)
        : fitting(coordinates.features(), Arithmetic.PADDING, WIDEST_PACKED_PANEL);
  }

  private static int fitting(int features, int least, int most) {
    int width = PANEL_VALUES / Math.max(1, features) / Arithmetic.PADDING * Arithmetic.PADDING;
    return Math.max(least, Math.min(width, most));
  }

  Layout layout() {
    return layout;
  }

  @Override
  public int size() {
    return diagonal.length;
  }

  @Override
  public double diagonal(int example) {
    return diagonal[example];
  }

  @Override
  public Traits traits() {
    return traits;
  }

  @Override
  public double shift(int example) {
    return shifts[example];
  }

  @Override
  public <A> Tiler<Vector, ?, A> tiler(Arithmetic<A> arithmetic) {
    return switch (layout) {
      case DENSE -> new DenseTiler<>(vectors, coordinates, arithmetic);
      case SPARSE_ROWS -> new SparseRowTiler<>(vectors, coordinates, frequencies, arithmetic);
      case BY_FEATURE -> new OverlapTiler<>(vectors, coordinates, overlap, false, arithmetic);
      case INDEXED ->
          overlap == Overlap.PRODUCT
              ? new IndexedTiler<>(vectors, coordinates, frequencies, arithmetic)
              : new OverlapTiler<>(vectors, coordinates, overlap, true, arithmetic);
    };
  }

  @Override
  public <A> Tiler<Vector, ?, A> distanceTiler(Arithmetic<A> arithmetic) {
    return layout == Layout.DENSE
        ? new DifferenceTiler<>(new DenseTiler<>(vectors, coordinates, arithmetic))
        : tiler(arithmetic);
  }

  @Override
  public int[] firstEqual() {
    return firstEqual.get();
  }

  @Override
  public Optional<SparseRows> features() {
    if (overlap != Overlap.PRODUCT || entries > SparseRows.MOST_ENTRIES) {
      return Optional.empty();
    }
    SparseRows rows =
        new SparseRows(
            new int[size() + 1],
            new int[(int) entries],
            new double[(int) entries],
            coordinates.features());
    for (int row = 0; row < size(); row++) {
      rows.starts()[row + 1] =
          coordinates.write(vectors.get(row), rows.features(), rows.values(), rows.starts()[row]);
    }
    return Optional.of(rows);
  }

  @Override
  public boolean gainsFromFloat() {
    return layout == Layout.DENSE || layout == Layout.SPARSE_ROWS;
  }
}
