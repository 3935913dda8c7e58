package org.gramian.pipeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.compressors.CompressorStreamFactory;
import org.gramian.InputException;
import org.gramian.data.ColumnType;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What cells and columns are taken for. */
class CellsTest {
  private static DataSource withColumn(String title, IntFunction<Object> cell) {
    Random random = new Random(0);
    return Samples.source(
        "t.csv",
        IntStream.range(0, 30)
            .mapToObj(row -> cell.apply(row) + "," + random.nextDouble() + "," + row / 15)
            .collect(Collectors.joining("\n", title + ",z,y\n", "")));
  }

  private static List<String> features(DataSource source) {
    return Trainer.defaults().fit(Samples.read(source)).columns();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "Unnamed: 0",
        "index",
        "X",
        "num",
        "PassengerId",
        "customer_id",
        "Serial No.",
        "Row Number",
        "OBJECTID",
        "EmployeeNumber",
        "S/N",
        "#"
      })
  void aNumberThatIsTitledLikeAnIdIsLeftOut(String title) {
    assertThat(features(withColumn(title, row -> row + 1))).containsExactly("z");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"year", "x", "dose", "atomic number", "heat_index", "humid", "NO_2", "day"})
  void aFeatureThatCountsUpwardsStays(String title) {
    assertThat(features(withColumn(title, row -> row + 1))).containsExactly(title, "z");
  }

  @Test
  void onlyDistinctValuesAreIdsAndUsersCanTakeThemBack() {
    assertThat(features(withColumn("who", row -> "K" + row))).containsExactly("z");
    assertThat(features(withColumn("site_id", row -> row % 3))).contains("site_id");
    assertThat(features(withColumn("index", row -> row + 0.5))).contains("index");
    assertThat(features(withColumn("id", row -> row).type("id", ColumnType.NUMBER))).contains("id");
    for (String kernel : List.of("spectrum(k=1)", "delta()[who] + linear()[z]")) {
      assertThat(
              Trainer.defaults()
                  .kernel(kernel)
                  .fit(Samples.read(withColumn("who", row -> "K" + row)))
                  .columns())
          .contains("who");
    }
  }

  @Test
  void wordsThatDifferInCaseAreOneCategoryAndShortCodesAreNot() {
    List<String> cells = List.of("AA", "Aa", "aa", "north", "North");
    assertThat(
            Samples.read(withColumn("kind", row -> cells.get(row % 5))).columns().get(0).distinct())
        .isEqualTo(4);
  }

  @Test
  void aPercentageIsItsShareToTheLastBit() {
    assertThat(
            Samples.bytes(
                Trainer.defaults().fit(Samples.read(withColumn("p", row -> row + ".7 %")))))
        .isEqualTo(
            Samples.bytes(
                Trainer.defaults().fit(Samples.read(withColumn("p", row -> row + ".7e-2")))));
  }

  @ParameterizedTest
  @CsvSource({
    "$, €5, line 9, is in another currency",
    "$, 5%, line 9, is in another currency",
    "%, 50, line 9, has no percent sign",
    "'', inf, line 9, is not a finite number",
    "'', -Infinity, line 9, is not a finite number",
    "' USD', 5 EUR, line 2, has a unit"
  })
  void aValueInAnotherUnitOrWithoutEndStops(String sign, String odd, String line, String cause) {
    assertThatThrownBy(() -> features(withColumn("v", row -> row == 7 ? odd : row + sign)))
        .hasMessageContaining(line)
        .hasMessageContaining(cause);
  }

  @Test
  void anInfinityIsAnErrorHoweverCommon() {
    assertThatThrownBy(() -> features(withColumn("v", row -> row % 2 == 0 ? "Inf" : row)))
        .hasMessageContaining("line 2, column \"v\"");
  }

  private static List<String> cells(DataSource source) {
    return Samples.read(source.id("t")).identifiers().get("t");
  }

  @Test
  void anyNumberIsGivenBackAsItWasWritten() {
    Random random = new Random(3);
    List<String> written =
        new ArrayList<>(
            List.of("-0", "0.000", "007", "+1", "1E5", ".5", "5.", "1234567890123456789"));
    for (int k = 0; k < 9000; k++) {
      written.add(
          BigDecimal.valueOf(
                  random.nextLong() % (long) Math.pow(10, 1 + random.nextInt(15)),
                  random.nextInt(15))
              .toPlainString());
    }
    Dataset data =
        Samples.read(
            Samples.source("t.csv", "t,y\n" + String.join(",a\n", written) + ",a").id("t"));
    assertThat(data.identifiers().get("t")).isEqualTo(written);
    assertThat(data.table().rows().stream().map(row -> row.number(0)))
        .isEqualTo(written.stream().map(Double::valueOf).toList());
  }

  static Stream<Arguments> quoted() {
    return Stream.of(
        Arguments.of("\"it said \\\"full\\\", twice\"", "it said \"full\", twice"),
        Arguments.of("\"5\\\", or so\"", "5\", or so"),
        Arguments.of("\"ends in \\\"\"", "ends in \""),
        Arguments.of("\"a \\\"b\\\" \\\\ c\nd\"", "a \"b\" \\ c\nd"),
        Arguments.of("\"C:\\dir\\\"", "C:\\dir\\"),
        Arguments.of("\"{\"\"k\"\": \"\"\\\"\"v\\\"\"\"\"}\"", "{\"k\": \"\\\"v\\\"\"}"),
        Arguments.of("5\" pipe", "5\" pipe"));
  }

  @ParameterizedTest
  @MethodSource("quoted")
  void quotesAreEscapedInEitherWayHoweverLate(String field, String text) {
    assertThat(
            cells(
                Samples.source("t.csv", "t,y\n" + "plain,a\n".repeat(1500) + field + ",b\nlast,a")))
        .endsWith(text, "last");
  }

  @Test
  void aFolderThatSparkWroteIsOneTable(@TempDir Path folder) throws IOException {
    Files.writeString(folder.resolve("_SUCCESS"), "");
    Files.writeString(folder.resolve("part-00000-c000.csv"), "0.5,a\n1.5,b\n2.5,a\n");
    Files.writeString(folder.resolve("part-00001-c000.csv"), "");
    Files.writeString(folder.resolve("part-00002-c000.csv"), "7,c\n");
    assertThat(Dataset.read(DataSource.of(folder)).rows()).isEqualTo(4);
  }

  @ParameterizedTest
  @ValueSource(strings = {"gz", "bzip2", "xz", "zip"})
  void aPackedFileReadsAsItselfUnlessItIsDamaged(String packing) throws IOException {
    String table = Samples.table(1, 50, 2);
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (OutputStream out =
        packing.equals("zip")
            ? new ZipOutputStream(bytes)
            : new CompressorStreamFactory().createCompressorOutputStream(packing, bytes)) {
      if (out instanceof ZipOutputStream zip) {
        zip.putNextEntry(new ZipEntry("__MACOSX/._t.csv"));
        zip.putNextEntry(new ZipEntry("t.csv"));
      }
      out.write(table.getBytes(StandardCharsets.UTF_8));
    }
    byte[] whole = bytes.toByteArray();
    assertThat(Samples.bytes(Trainer.defaults().fit(Samples.read(Samples.source("t", whole)))))
        .isEqualTo(Samples.bytes(Trainer.defaults().fit(Samples.csv(table))));
    for (int at = 200; at < whole.length - 200; at += 37) {
      byte[] changed = whole.clone();
      changed[at] ^= 1;
      for (byte[] damaged : List.of(changed, Arrays.copyOf(whole, at))) {
        assertThatThrownBy(() -> Samples.read(Samples.source("t", damaged)))
            .isInstanceOf(InputException.class)
            .hasMessageContaining("damaged");
      }
    }
  }
}
