package org.gramian.data.internal.read;

import java.io.IOException;
import java.util.Arrays;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import org.gramian.data.internal.io.Decimals;
import org.jspecify.annotations.Nullable;

/** Lines of numbers, separated by tabs, commas or spaces. */
record TextMatrix(Lines lines) implements MatrixReader.Rows {
  private static final Pattern SEPARATOR = Pattern.compile(" *[\t,] *| +");

  @Override
  public double @Nullable [] next() throws IOException {
    String text = lines.nextFilled();
    if (text == null) {
      return null;
    }
    DoubleStream values =
        Arrays.stream(SEPARATOR.split(text.strip(), -1)).mapToDouble(Decimals::parse);
    return DoubleStream.concat(DoubleStream.of(0), values).toArray();
  }

  @Override
  public long line() {
    return lines.number();
  }
}
