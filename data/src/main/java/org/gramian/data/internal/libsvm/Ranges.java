package org.gramian.data.internal.libsvm;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.gramian.InputException;
import org.gramian.data.internal.io.Decimals;

/**
 * What a range file of svm-scale holds: each feature's range, and the one that all are mapped to.
 *
 * @param target the same for the target, if it is scaled
 */
public record Ranges(Range limits, SortedMap<Integer, Range> features, Optional<Target> target) {
  public record Range(double least, double most) {
    /** The ends map exactly, and nothing is clipped. */
    public double map(double value, Range to) {
      return value == least
          ? to.least
          : value == most
              ? to.most
              : to.least + (to.most - to.least) * (value - least) / (most - least);
    }

    public Range including(double value) {
      return new Range(Math.min(least, value), Math.max(most, value));
    }

    @Override
    public String toString() {
      return CNumbers.full(least) + " " + CNumbers.full(most);
    }
  }

  public record Target(Range limits, Range range) {}

  public void write(OutputStream out) throws IOException {
    StringBuilder text = new StringBuilder();
    target.ifPresent(y -> text.append("y\n" + y.limits + "\n" + y.range + "\n"));
    text.append("x\n" + limits + "\n");
    features.forEach((index, range) -> text.append(index + " " + range + "\n"));
    out.write(text.toString().getBytes(StandardCharsets.US_ASCII));
  }

  /** Reads either dialect. LIBSVM's Java build writes decimal commas in some locales. */
  public static Ranges read(InputStream in, String name) throws IOException {
    Lines lines =
        new Lines(
            name,
            new String(in.readAllBytes(), StandardCharsets.UTF_8)
                .replace("\uFEFF", "")
                .replace(',', '.')
                .lines()
                .toList());
    Optional<Target> target =
        lines.take("y") ? Optional.of(new Target(lines.range(), lines.range())) : Optional.empty();
    if (!lines.take("x")) {
      throw lines.error("expected x");
    }
    Range limits = lines.range();
    SortedMap<Integer, Range> features = new TreeMap<>();
    while (lines.hasNext()) {
      double[] numbers = lines.numbers(3);
      if (numbers[0] < 0 || numbers[0] != (int) numbers[0]) {
        throw lines.error("expected a feature's index");
      }
      features.put((int) numbers[0], new Range(numbers[1], numbers[2]));
    }
    return new Ranges(limits, features, target);
  }

  private static final class Lines {
    private final String name;
    private final List<String> lines;
    private int next;
    private int current;

    Lines(String name, List<String> lines) {
      this.name = name;
      this.lines = lines;
    }

    boolean hasNext() {
      while (next < lines.size() && lines.get(next).isBlank()) {
        next++;
      }
      current = next;
      return next < lines.size();
    }

    boolean take(String word) {
      boolean found = hasNext() && lines.get(next).strip().equals(word);
      next += found ? 1 : 0;
      return found;
    }

    Range range() {
      double[] ends = numbers(2);
      return new Range(ends[0], ends[1]);
    }

    double[] numbers(int count) {
      double[] numbers =
          hasNext()
              ? Arrays.stream(lines.get(next++).strip().split("\\s+", -1))
                  .mapToDouble(Decimals::parse)
                  .toArray()
              : new double[0];
      if (numbers.length != count || !Arrays.stream(numbers).allMatch(Double::isFinite)) {
        throw error("expected " + count + " numbers");
      }
      return numbers;
    }

    InputException error(String cause) {
      return new InputException(
          name
              + ", line "
              + (current + 1)
              + ": "
              + cause
              + ". Name a file that svm-scale -s wrote.");
    }
  }
}
