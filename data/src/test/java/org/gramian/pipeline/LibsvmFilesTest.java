package org.gramian.pipeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import org.gramian.InputException;
import org.gramian.Vector;
import org.gramian.data.Learner;
import org.gramian.data.Scaling;
import org.gramian.model.FitReport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LibsvmFilesTest {
  private static final Trainer LINEAR = Trainer.defaults().kernel("linear()").c(10);

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          +1 1:1 / -1 1:nan / -1 1:-1 | line 2: the value in "1:nan" is not a finite number
          +1 1:1e999                  | line 1: the value in "1:1e999"
          +1 1:1f                     | line 1: the value in "1:1f"
          +1 1:                       | line 1: the value in "1:"
          +1 0.5 0.7                  | line 1: "0.5" is not an index:value pair
          +1 1:1 junk                 | line 1: "junk" is not an index:value pair
          +1 1:1 /  / -1 2:1 2:3      | line 3: feature 2 is given twice
          +1 2147483648:1             | line 1: the index in "2147483648:1"
          +1 -1:1                     | line 1: the index in "-1:1"
          +1 1:2:3                    | line 1: the index in "1:2:3"
          1,2 1:1 / 3 1:2 | line 1: "1,2" has a comma
          +1 1:1 / 1:2                 | line 2, column "label": the value is missing
          """)
  void mistakesAreNamedByFileAndLine(String rows, String message) {
    assertThatThrownBy(() -> LINEAR.fit(Samples.read(Samples.source("rows", rows))))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("rows, " + message);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, Integer.MAX_VALUE})
  void theFirstAndLastIndicesAreFeaturesLikeAnyOther(int index) {
    Model model = LINEAR.fit(Samples.libsvm("+1 " + index + ":1 / -1 " + index + ":-1"));
    assertThat(model.predict(Vector.sparse(new int[] {index}, new double[] {1})).score())
        .isCloseTo(1, within(1e-9));
    assertThat(model.predict(Vector.sparse(new int[] {1}, new double[] {1})).score())
        .isCloseTo(0, within(1e-9));
  }

  @Test
  void unsortedIndicesAreSorted() {
    FitReport report = LINEAR.tolerance(1e-9).fit(Samples.libsvm("+1 2:1 1:3 / -1 1:-1")).report();
    assertThat(report.objective().orElseThrow()).isCloseTo(-2.0 / 17, within(1e-9));
    assertThat(report.bias().orElseThrow()).isCloseTo(-9.0 / 17, within(1e-9));
  }

  @Test
  void numericLabelsAreEqualByValueAndSortedByIt() {
    Model model =
        LINEAR
            .learner(Learner.SVC)
            .fit(
                Samples.libsvm(
                    "10 1:1 / +1 1:2 / 1.0 1:3 / 1.2 1:4 / 1.7 1:5 / 9 1:6 / -0 1:7 / 0.0"));
    assertThat(model.classes()).containsExactly("0", "1", "1.2", "1.7", "9", "10");
  }

  @Test
  void lineEndsCommentsAndCompressionChangeNothing() throws IOException {
    String longLine =
        IntStream.range(1, 20_000).mapToObj(index -> index + ":1").collect(Collectors.joining(" "));
    String clean = "1 " + longLine + "\n0\n0 2:1\n";
    byte[] expected = Samples.bytes(LINEAR.fit(Samples.libsvm(clean)));
    for (String variant :
        List.of(
            clean.replace("\n", "\r\n"),
            clean.replace('\n', '\r'),
            clean.strip(),
            clean.replace("\n", "#tight\n"),
            "\uFEFF# note, here\n\n" + clean.replace("\n", " \t# why\n"))) {
      assertThat(Samples.bytes(LINEAR.fit(Samples.read(Samples.source("rows", variant)))))
          .isEqualTo(expected);
    }
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (OutputStream out = new GZIPOutputStream(packed)) {
      out.write(clean.getBytes(StandardCharsets.UTF_8));
    }
    assertThat(
            Samples.bytes(LINEAR.fit(Samples.read(Samples.source("rows", packed.toByteArray())))))
        .isEqualTo(expected);
    byte[] whole = packed.toByteArray();
    assertThat(Samples.read(Samples.source("rows", followedBy(whole, whole.length))).rows())
        .isEqualTo(6);
    for (byte[] damaged :
        List.of(
            Arrays.copyOf(whole, whole.length - 20), followedBy(whole, 8), followedBy(whole, 1))) {
      assertThatThrownBy(() -> Samples.read(Samples.source("rows", damaged)))
          .hasMessageContaining("rows: the gzip data is damaged");
    }
  }

  /** Returns the bytes, and then the first few of them again. */
  private static byte[] followedBy(byte[] bytes, int again) {
    return ByteBuffer.allocate(bytes.length + again).put(bytes).put(bytes, 0, again).array();
  }

  @Test
  void scalingCountsAbsentEntriesAsZero() {
    Dataset data = Samples.libsvm("1 1:-2 / 1 1:6 3:5 / 1 3:5");
    assertThat(
            Samples.dots(Trainer.defaults().scale(Scaling.RANGE), Samples.libsvm("1 2:7"), data)[0])
        .containsExactly(0, 0.25, 0.0625);
  }
}
