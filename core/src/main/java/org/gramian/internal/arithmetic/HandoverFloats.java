package org.gramian.internal.arithmetic;

/** The plain float loops, each until its {@link Handover} takes over. */
final class HandoverFloats extends PlainFloats implements PairSearch<float[]> {
  /** What an exponential or a variable of a search costs, in multiply-adds. */
  static final long ENTRY_COST = 20;

  private final PairSearch<float[]> plainSearch = new PlainFloatSearch();

  private static Arithmetic<float[]> simd() {
    return Backend.simd().orElseThrow().floats();
  }

  @Override
  public DenseColumns<float[]> denseColumns(int features, int width) {
    return Handover.DENSE_FLOATS.takesOver(0)
        ? simd().denseColumns(features, width)
        : new HandoverColumns<>(Handover.DENSE_FLOATS::takesOver, Backend::floats, features, width);
  }

  @Override
  public SparseColumns<float[]> sparseColumns(int features, int width) {
    return Handover.SPARSE_FLOATS.takesOver(0)
        ? simd().sparseColumns(features, width)
        : new HandoverColumns<>(
            Handover.SPARSE_FLOATS::takesOver, Backend::floats, features, width);
  }

  @Override
  public void negatedHalfSquares(float[][] rows, float[][] byFeature, float[][] tile, int width) {
    if (Handover.DIFFERENCES.takesOver(2L * rows.length * byFeature.length * width)) {
      simd().negatedHalfSquares(rows, byFeature, tile, width);
    } else {
      super.negatedHalfSquares(rows, byFeature, tile, width);
    }
  }

  @Override
  public void gaussian(float[] row, double self, float[] selves, double gamma, int width) {
    if (Handover.GAUSSIAN_FLOATS.takesOver(ENTRY_COST * width)) {
      simd().gaussian(row, self, selves, gamma, width);
    } else {
      super.gaussian(row, self, selves, gamma, width);
    }
  }

  @Override
  public void addToLanes(float[] row, float[] factors, float[] lanes, int width) {
    if (Handover.ROWS_OF_FLOATS.takesOver(ENTRY_COST * width)) {
      simd().addToLanes(row, factors, lanes, width);
    } else {
      super.addToLanes(row, factors, lanes, width);
    }
  }

  @Override
  public PairSearch<float[]> pairSearch() {
    return Handover.SEARCH.takesOver(0) ? simd().pairSearch() : this;
  }

  private PairSearch<float[]> search(int size) {
    return Handover.SEARCH.takesOver(ENTRY_COST * size) ? simd().pairSearch() : plainSearch;
  }

  @Override
  public int stepAndFindRiser(
      float[] residuals, double step, float[] risen, float[] fallen, float[] rise, int size) {
    return search(size).stepAndFindRiser(residuals, step, risen, fallen, rise, size);
  }

  @Override
  public int findFaller(
      float[] residuals,
      float[] fall,
      double top,
      double threshold,
      float[] row,
      float[] diagonal,
      double self,
      double flat,
      int size) {
    return search(size)
        .findFaller(residuals, fall, top, threshold, row, diagonal, self, flat, size);
  }
}
