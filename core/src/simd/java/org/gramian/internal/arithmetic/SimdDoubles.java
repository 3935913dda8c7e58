package org.gramian.internal.arithmetic;

import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.VectorSpecies;

/** The double loops that gain from the Vector API, each rounding exactly as the plain one does. */
final class SimdDoubles extends PlainDoubles {
  static final VectorSpecies<Double> SPECIES = DoubleVector.SPECIES_PREFERRED;

  @Override
  public DenseColumns<double[]> denseColumns(int features, int width) {
    return new SimdDenseDoubles(features, width);
  }

  @Override
  public SparseColumns<double[]> sparseColumns(int features, int width) {
    return new SimdSparseDoubles(features, width);
  }

  @Override
  public void addMultiple(double factor, double[] row, double[] sums, int width) {
    SimdDoubleRows.addMultiple(factor, row, sums, width);
  }

  @Override
  public void addToLanes(double[] row, double[] factors, double[] lanes, int width) {
    SimdDoubleRows.addToLanes(row, factors, lanes, width);
  }

  @Override
  public void gaussian(double[] row, double self, double[] selves, double gamma, int width) {
    SimdDoubleRows.gaussian(row, self, selves, gamma, width);
  }
}
