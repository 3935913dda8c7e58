package org.gramian.internal.process;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.gramian.internal.arithmetic.Dense;
import org.gramian.internal.run.Interrupts;

/**
 * Finds the periods that some targets seem to repeat with. The likelihood has a narrow peak at
 * each, which a climb reaches only from nearby.
 */
public final class Periodogram {
  /** The frequencies that are tried within the width of one peak. */
  private static final int FINENESS = 6;

  private static final int MOST_CYCLES = 4096;
  private static final int PEAKS = 2;

  private Periodogram() {}

  /** Returns the likeliest periods first. The times must not be all equal. */
  public static double[] candidates(double[] times, double[] targets) {
    double[] sorted = Arrays.stream(times).distinct().sorted().toArray();
    double span = sorted[sorted.length - 1] - sorted[0];
    double[] shares = Arrays.stream(times).map(time -> (time - sorted[0]) / span).toArray();
    double[] gaps =
        IntStream.range(1, sorted.length)
            .mapToDouble(k -> sorted[k] - sorted[k - 1])
            .sorted()
            .toArray();
    double cycles = Math.max(2, Math.min(MOST_CYCLES, span / gaps[gaps.length / 2] / 2));
    double[] power = power(shares, withoutTrend(shares, targets), (int) (FINENESS * cycles) + 2);
    List<Integer> peaks =
        IntStream.range(FINENESS, power.length - 1)
            .filter(k -> power[k] > power[k - 1] && power[k] >= power[k + 1])
            .boxed()
            .toList();
    // A drift has much power at low frequencies, which weighting by the frequency evens out.
    int[] strongest = best(peaks, k -> power[k]);
    int[] sharpest = best(peaks, k -> power[k] * k);
    double[] periods =
        IntStream.range(0, strongest.length)
            .flatMap(k -> IntStream.of(sharpest[k], strongest[k]))
            .distinct()
            .mapToDouble(k -> span * FINENESS / k)
            .toArray();
    // The strongest wave may be an overtone.
    return periods.length == 0
        ? new double[] {span}
        : DoubleStream.concat(Arrays.stream(periods), DoubleStream.of(2 * periods[0])).toArray();
  }

  private static int[] best(List<Integer> peaks, IntToDoubleFunction merit) {
    return peaks.stream()
        .sorted(Comparator.comparingDouble(k -> -merit.applyAsDouble(k)))
        .limit(PEAKS)
        .mapToInt(k -> k)
        .toArray();
  }

  /** Takes out the best parabola. */
  private static double[] withoutTrend(double[] shares, double[] targets) {
    double[] rest = targets.clone();
    List<double[]> units = new ArrayList<>();
    for (int degree = 0; degree <= 2; degree++) {
      int own = degree;
      double[] unit = Arrays.stream(shares).map(share -> StrictMath.pow(share, own)).toArray();
      units.forEach(earlier -> Dense.addMultiple(-Dense.dot(earlier, unit), earlier, unit));
      if (Dense.length(unit) > 1e-9) {
        double[] scaled = Dense.times(1 / Dense.length(unit), unit);
        Dense.addMultiple(-Dense.dot(scaled, rest), scaled, rest);
        units.add(scaled);
      }
    }
    return rest;
  }

  /** Each row's wave is turned on from one frequency to the next. */
  private static double[] power(double[] shares, double[] values, int frequencies) {
    double[] real = new double[frequencies];
    double[] imaginary = new double[frequencies];
    for (int row = 0; row < shares.length; row++) {
      Interrupts.check();
      double sine = StrictMath.sin(2 * Math.PI * shares[row] / FINENESS);
      double cosine = StrictMath.cos(2 * Math.PI * shares[row] / FINENESS);
      double x = values[row];
      double y = 0;
      for (int k = 0; k < frequencies; k++) {
        real[k] += x;
        imaginary[k] += y;
        double turned = x * cosine - y * sine;
        y = x * sine + y * cosine;
        x = turned;
      }
    }
    return IntStream.range(0, frequencies)
        .mapToDouble(k -> real[k] * real[k] + imaginary[k] * imaginary[k])
        .toArray();
  }
}
