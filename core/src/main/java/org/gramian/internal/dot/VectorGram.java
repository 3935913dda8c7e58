package org.gramian.internal.dot;

import java.util.List;
import org.gramian.Vector;
import org.gramian.internal.arithmetic.Arithmetic;
import org.gramian.internal.gram.Gram;
import org.gramian.internal.gram.Origin;
import org.gramian.internal.gram.Tiler;
import org.gramian.internal.gram.Traits;

/** The dot products of a list of vectors, or the sums of another {@link Overlap}. */
public final class VectorGram implements Gram<Vector> {
  /** A panel should stay in the second-level cache while rows stream past it. */
  private static final int PANEL_VALUES = 64 * 1024;

  private static final int WIDEST_PACKED_PANEL = 256;

  /** An index is searched once per row and panel, so its panels should be few. */
  private static final int INDEXED_PANEL = 8192;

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
  private final Layout layout;
  private final Traits traits;

  public VectorGram(List<Vector> vectors, Overlap overlap, Origin origin) {
    this.overlap = overlap;
    this.vectors = vectors;
    this.coordinates = new Coordinates(vectors, overlap, origin);
    this.diagonal = new double[vectors.size()];
    int features = coordinates.features();
    int[] users = new int[features];
    for (int example = 0; example < diagonal.length; example++) {
      Coordinates.Sparse row = coordinates.sparse(vectors.get(example));
      diagonal[example] = coordinates.self(row);
      for (int feature : row.features()) {
        users[feature]++;
      }
    }
    double entriesPerRow = 0;
    double sharedPerPair = 0;
    for (int count : users) {
      double share = (double) count / diagonal.length;
      entriesPerRow += share;
      sharedPerPair += share * share;
    }
    this.layout = layoutFor(features, entriesPerRow);
    double cost =
        switch (layout) {
          case DENSE -> features;
          case SPARSE_ROWS -> SPARSE_ROW_COST * entriesPerRow;
          case BY_FEATURE -> OVERLAP_COST * entriesPerRow;
          case INDEXED -> INDEXED_COST * (1 + sharedPerPair);
        };
    this.traits = new Traits(cost, panelWidth(), 1, Traits.inFloatRange(largestDiagonal()));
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
    if (layout == Layout.INDEXED) {
      return INDEXED_PANEL;
    }
    int fitting = PANEL_VALUES / Math.max(1, coordinates.features());
    int width = fitting / Arithmetic.PADDING * Arithmetic.PADDING;
    return Math.max(Arithmetic.PADDING, Math.min(width, WIDEST_PACKED_PANEL));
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
    return coordinates.dotWithCentre(vectors.get(example));
  }

  @Override
  public <A> Tiler<Vector, ?, A> tiler(Arithmetic<A> arithmetic) {
    return switch (layout) {
      case DENSE -> new DenseTiler<>(vectors, coordinates, arithmetic);
      case SPARSE_ROWS -> new SparseRowTiler<>(vectors, coordinates, arithmetic);
      case BY_FEATURE, INDEXED ->
          new OverlapTiler<>(vectors, coordinates, overlap, layout == Layout.INDEXED, arithmetic);
    };
  }
}
