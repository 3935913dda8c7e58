package org.gramian.internal.arithmetic;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorSpecies;

/** The float loops that gain from the Vector API, each rounding exactly as the plain one does. */
final class SimdFloats extends PlainFloats {
  static final VectorSpecies<Float> SPECIES = FloatVector.SPECIES_PREFERRED;

  @Override
  public DenseColumns<float[]> denseColumns(int features, int width) {
    return new SimdDenseFloats(features, width);
  }

  @Override
  public SparseColumns<float[]> sparseColumns(int features, int width) {
    return new SimdSparseFloats(features, width);
  }

  @Override
  public void negatedHalfSquares(float[][] rows, float[][] byFeature, float[][] tile, int width) {
    SimdFloatDifferences.negatedHalfSquares(rows, byFeature, tile, width);
  }

  @Override
  public void gaussian(float[] row, double self, float[] selves, double gamma, int width) {
    SimdFloatRows.gaussian(row, self, selves, gamma, width);
  }

  @Override
  public void addToLanes(float[] row, float[] factors, float[] lanes, int width) {
    SimdFloatRows.addToLanes(row, factors, lanes, width);
  }

  @Override
  public PairSearch<float[]> pairSearch() {
    return new SimdFloatSearch();
  }
}
