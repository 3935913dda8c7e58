package org.gramian.bench;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.gramian.data.internal.io.Inputs;
import org.gramian.internal.text.Numbers;

/** Turns Fashion-MNIST's IDX files into LIBSVM text, with the pixels divided by 255. */
final class FashionMnist {
  private static final int PIXELS = 28 * 28;
  private static final int IMAGE_HEADER_BYTES = 16;
  private static final int LABEL_HEADER_BYTES = 8;

  private FashionMnist() {}

  static void convert(Path folder, String part, OutputStream out) throws IOException {
    String prefix = part.equals("train") ? "train" : "t10k";
    byte[] images = read(folder.resolve(prefix + "-images-idx3-ubyte.gz"));
    byte[] labels = read(folder.resolve(prefix + "-labels-idx1-ubyte.gz"));
    List<String> shades =
        IntStream.range(0, 256).mapToObj(shade -> Numbers.rounded(shade / 255.0, 6)).toList();
    for (int row = 0; LABEL_HEADER_BYTES + row < labels.length; row++) {
      StringBuilder line = new StringBuilder().append(labels[LABEL_HEADER_BYTES + row]);
      for (int pixel = 0; pixel < PIXELS; pixel++) {
        int shade = images[IMAGE_HEADER_BYTES + row * PIXELS + pixel] & 0xff;
        if (shade != 0) {
          line.append(' ').append(pixel + 1).append(':').append(shades.get(shade));
        }
      }
      out.write(line.append('\n').toString().getBytes(StandardCharsets.US_ASCII));
    }
  }

  private static byte[] read(Path file) throws IOException {
    try (InputStream in = Inputs.open(file)) {
      return Inputs.unpacked(in, file.toString()).readAllBytes();
    }
  }
}
