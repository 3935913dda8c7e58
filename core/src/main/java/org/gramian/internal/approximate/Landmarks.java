package org.gramian.internal.approximate;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.IntStream;
import org.gramian.internal.arithmetic.Arithmetic;
import org.gramian.internal.arithmetic.Backend;
import org.gramian.internal.arithmetic.Backends;
import org.gramian.internal.block.PackedExamples;
import org.gramian.internal.formula.Preparation;
import org.gramian.internal.gram.Gram;
import org.gramian.internal.gram.Origin;
import org.gramian.internal.gram.Panel;
import org.gramian.internal.gram.Tiler;
import org.gramian.internal.run.Interrupts;
import org.gramian.internal.run.Lazy;
import org.gramian.internal.run.Workers;
import org.gramian.internal.solver.Shuffle;

/** The examples whose span an approximate machine lies in. It may be used from many threads. */
public final class Landmarks<T> {
  /** A Hessian of this rank takes 800 MB. */
  public static final int MOST = 10_000;

  /** The rows whose values are computed together. */
  static final int BATCH = 16;

  private final Gram<T> gram;
  private final Packed<?, double[]> exact;
  private final Lazy<Packed<?, float[]>> rough;

  public Landmarks(ToDoubleBiFunction<T, T> kernel, List<T> examples) {
    this.gram = Preparation.gram(kernel, examples, Origin.FIXED);
    Backend backend = Backends.chosen();
    this.exact = new Packed<>(gram.tiler(backend.doubles()), backend.doubles());
    this.rough = new Lazy<>(() -> new Packed<>(gram.tiler(backend.floats()), backend.floats()));
  }

  /**
   * Returns the rising positions of up to {@code rank} examples that differ, in a fixed random
   * draw.
   */
  public static int[] draw(List<?> examples, int rank) {
    int[] order = Shuffle.drawn(examples.size(), examples.size());
    Set<Object> seen = new HashSet<>();
    return Arrays.stream(order)
        .filter(row -> seen.add(examples.get(row)))
        .limit(rank)
        .sorted()
        .toArray();
  }

  public int size() {
    return gram.size();
  }

  /** Returns the time of one kernel value, in vectorised multiply-adds. */
  public double cost() {
    return gram.traits().cost();
  }

  Gram<T> gram() {
    return gram;
  }

  /** Returns the typical error of a kernel value in float. */
  double floatError() {
    return gram.traits().fitsFloat()
        ? Backend.PLAIN.floats().epsilon() * gram.traits().roundingGrowth() * gram.largestDiagonal()
        : Double.POSITIVE_INFINITY;
  }

  /**
   * Returns room for the values of one batch after another, and for their products with some
   * vectors over the landmarks.
   */
  Tile<?, ?> tile(boolean inFloat, double[]... vectors) {
    return inFloat ? new Tile<>(rough.get(), vectors) : new Tile<>(exact, vectors);
  }

  /** Returns Σ coefficients[k] k(landmark k, x) for each example. */
  public double[] sums(double[] coefficients, List<T> examples, Workers workers) {
    double[] sums = new double[examples.size()];
    workers.forEachRange(
        sums.length,
        8 * BATCH,
        (from, to) -> {
          Tile<?, ?> tile = tile(false, coefficients);
          for (int first = from; first < to; first += BATCH) {
            tile.fill(examples.subList(first, Math.min(to, first + BATCH)));
            for (int row = first; row < Math.min(to, first + BATCH); row++) {
              sums[row] = tile.dot(row - first, 0);
            }
          }
        });
    return sums;
  }

  /** The landmarks as panels of one precision. */
  private final class Packed<R, A> {
    final Tiler<T, R, A> tiler;
    final Arithmetic<A> arithmetic;
    final List<Panel<R, A>> panels;

    Packed(Tiler<T, R, A> tiler, Arithmetic<A> arithmetic) {
      this.tiler = tiler;
      this.arithmetic = arithmetic;
      this.panels =
          PackedExamples.panels(
              tiler, IntStream.range(0, size()).toArray(), gram.traits().panelWidth());
    }
  }

  /** The kernel values of a batch of examples with the landmarks. It belongs to one thread. */
  final class Tile<R, A> {
    private final Packed<R, A> packed;
    private final Arithmetic<A> arithmetic;
    private final A lanes;
    private final List<Band<A>> bands = new ArrayList<>();

    /** One panel's part of the values, of the vectors, and of the two sums of rows. */
    private record Band<A>(int first, int width, A[] values, A[] vectors, double[][] sums) {}

    private Tile(Packed<R, A> packed, double[][] vectors) {
      this.packed = packed;
      this.arithmetic = packed.arithmetic;
      this.lanes = arithmetic.row(1);
      for (int first = 0; first < size(); first += gram.traits().panelWidth()) {
        int width = Math.min(gram.traits().panelWidth(), size() - first);
        A[] parts = arithmetic.rows(vectors.length, width);
        for (int v = 0; v < vectors.length; v++) {
          arithmetic.store(Arrays.copyOfRange(vectors[v], first, first + width), parts[v], width);
        }
        bands.add(
            new Band<>(
                first,
                width,
                arithmetic.rows(BATCH, width),
                parts,
                new double[2][Arithmetic.padded(width)]));
      }
    }

    /** Computes the values, unless an example is too large for this precision. */
    boolean fill(List<T> batch) {
      Interrupts.check();
      List<R> rows = new ArrayList<>(batch.size());
      for (T example : batch) {
        R row = packed.tiler.encode(example);
        if (arithmetic.bytes() == Float.BYTES && !packed.tiler.fitsFloat(row)) {
          return false;
        }
        rows.add(row);
      }
      for (int p = 0; p < bands.size(); p++) {
        packed.panels.get(p).fill(rows, bands.get(p).values);
      }
      // A loop may have run past the last landmark, and left anything there.
      Band<A> last = bands.get(bands.size() - 1);
      for (int row = 0; row < rows.size(); row++) {
        System.arraycopy(
            lanes, 0, last.values[row], last.width, Arithmetic.padded(last.width) - last.width);
      }
      return true;
    }

    double dot(int row, int vector) {
      double sum = 0;
      for (Band<A> band : bands) {
        sum += arithmetic.dot(band.values[row], band.vectors[vector], lanes, band.width);
      }
      return sum;
    }

    /** Returns one row's values, for a tile in double. */
    void copy(int row, double[] into) {
      for (Band<A> band : bands) {
        System.arraycopy(band.values[row], 0, into, band.first, band.width);
      }
    }

    /**
     * Adds each row times its factor to the first sum if that is above zero, and else to the
     * second. The values are lost.
     */
    void addRows(double[] factors, int count) {
      A[] chosen = arithmetic.table(count);
      double[] weights = new double[count];
      for (Band<A> band : bands) {
        for (int side = 0; side < 2; side++) {
          int size = 0;
          for (int row = 0; row < count; row++) {
            if (side == 0 ? factors[row] > 0 : factors[row] < 0) {
              chosen[size] = band.values[row];
              weights[size++] = factors[row];
            }
          }
          if (size > 0) {
            arithmetic.addWeighted(chosen, size, weights, 0, band.sums[side], band.width);
          }
        }
      }
    }

    /** Adds those two sums to others. */
    void addSumsTo(double[][] sums) {
      for (Band<A> band : bands) {
        for (int side = 0; side < 2; side++) {
          for (int k = 0; k < band.width; k++) {
            sums[side][band.first + k] += band.sums[side][k];
          }
        }
      }
    }
  }
}
