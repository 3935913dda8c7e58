package org.gramian.internal.arithmetic;

/** The plain double loops, each until its {@link Handover} takes over. */
final class HandoverDoubles extends PlainDoubles {
  private static Arithmetic<double[]> simd() {
    return Backend.simd().orElseThrow().doubles();
  }

  @Override
  public DenseColumns<double[]> denseColumns(int features, int width) {
    return Handover.DENSE_DOUBLES.takesOver(0)
        ? simd().denseColumns(features, width)
        : new HandoverColumns<>(
            Handover.DENSE_DOUBLES::takesOver, Backend::doubles, features, width);
  }

  @Override
  public SparseColumns<double[]> sparseColumns(int features, int width) {
    return Handover.SPARSE_DOUBLES.takesOver(0)
        ? simd().sparseColumns(features, width)
        : new HandoverColumns<>(
            Handover.SPARSE_DOUBLES::takesOver, Backend::doubles, features, width);
  }

  @Override
  public void addMultiple(double factor, double[] row, double[] sums, int width) {
    if (Handover.ROWS_OF_DOUBLES.takesOver(width)) {
      simd().addMultiple(factor, row, sums, width);
    } else {
      super.addMultiple(factor, row, sums, width);
    }
  }

  @Override
  public void addToLanes(double[] row, double[] factors, double[] lanes, int width) {
    if (Handover.ROWS_OF_DOUBLES.takesOver(width)) {
      simd().addToLanes(row, factors, lanes, width);
    } else {
      super.addToLanes(row, factors, lanes, width);
    }
  }

  @Override
  public void gaussian(double[] row, double self, double[] selves, double gamma, int width) {
    if (Handover.GAUSSIAN_DOUBLES.takesOver(2 * HandoverFloats.ENTRY_COST * width)) {
      simd().gaussian(row, self, selves, gamma, width);
    } else {
      super.gaussian(row, self, selves, gamma, width);
    }
  }
}
