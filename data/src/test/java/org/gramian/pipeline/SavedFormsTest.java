package org.gramian.pipeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.gramian.InputException;
import org.gramian.data.internal.encode.ColumnsField;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Files as people save them give the clean file's model, or a message with the setting that settles
 * them.
 */
class SavedFormsTest {
  private static final String CLEAN =
      "size,day,site,y\n1234.5,2024-01-31,Zoë,a\n-0.25,2024-02-01,north end,b\n,2023-12-05,Zoë,b\n20000,2024-03-04,north end,a\n";

  /** Leaves out the settings, which tell how the file was written. */
  private static List<Object> fitted(DataSource source) {
    Model model = Trainer.defaults().fit(Samples.read(source));
    return List.of(
        model.kernel(),
        model.classes(),
        model.parts().preprocessing().fields().stream()
            .map(field -> field instanceof ColumnsField ? field : field.spec())
            .toList(),
        model.parts().expansion().support(),
        model.report());
  }

  private static DataSource text(String content) {
    return Samples.source("data.csv", content.getBytes(StandardCharsets.UTF_8));
  }

  private static Arguments form(String name, UnaryOperator<String> change) {
    return Arguments.of(name, text(change.apply(CLEAN)));
  }

  private static String dates(String text, String pattern) {
    return text.replaceAll("(\\d{4})-(\\d\\d)-(\\d\\d)", pattern);
  }

  static Stream<Arguments> forms() {
    UnaryOperator<String> german = text -> text.replace(',', ';').replace('.', ',');
    return Stream.of(
        Arguments.of(
            "windows-1252",
            Samples.source("data.csv", CLEAN.getBytes(Charset.forName("windows-1252")))),
        Arguments.of(
            "UTF-16 without a mark",
            Samples.source("data.txt", CLEAN.getBytes(StandardCharsets.UTF_16LE))),
        Arguments.of("a named separator", text(CLEAN.replace(',', '^')).separator('^')),
        Arguments.of("a named number of lines", text("a,b,c,d\n" + CLEAN).skipLines(1)),
        form("decimal commas", german),
        form(
            "thousands points",
            text -> german.apply(text).replace("1234", "1.234").replace("20000", "20.000")),
        form(
            "thousands spaces",
            text ->
                german.apply(text).replace("1234", "1\u00a0234").replace("20000", "20\u202f000")),
        form(
            "thousands commas",
            text -> text.replace("1234.5", "\"$1,234.50\"").replace("20000", "\"$20,000\"")),
        form("brackets for minus", text -> text.replace("-0.25", "(0.25)")),
        form("a typographic minus", text -> text.replace("-0.25", "\u22120.25")),
        form("a word for missing", text -> text.replace("\n,", "\nNone,")),
        form("a spreadsheet's error", text -> text.replace("\n,", "\n#DIV/0!,")),
        form("days first", text -> dates(text, "$3/$2/$1")),
        form("months first", text -> dates(text, "$2/$3/$1")),
        form("dates with points", text -> dates(text, "$3.$2.$1")),
        form("times with offsets", text -> dates(text, "$1-$2-$3T05:30:00+05:30")),
        form(
            "a month's name and a serial",
            text -> text.replace("2024-01-31", "31 Jan 2024").replace("2024-02-01", "45323")),
        form("title rows", text -> "Report of May,,,\n,,,\n" + text),
        form("comments", text -> "# Exported, today\n# by a program\n" + text),
        form(
            "a comment as wide as the table", text -> "# Exported, by me, today, at noon\n" + text),
        form(
            "a repeated header with spaces",
            text ->
                text.replace("20000", "size,day,site,y\n20000").replace("size,day", "size, day")),
        form("a hint and a fence", text -> "sep=|\n" + text.replace(',', '|') + "```\n"),
        form("a row of groups", text -> "Details,,Values,\n" + text),
        form("totals", text -> text + "Total,,,\n\n"),
        form("a repeated header", text -> text.replace("20000", "size,day,site,y\n20000")),
        form("trailing separators", text -> text.replace("\n", ",\r\n")),
        form(
            "spaces",
            text ->
                text.replace("north end", "\"north end\"")
                    .replace("\n,", "\nNA,")
                    .replace(",", "   ")),
        form(
            "separate accents and hard spaces",
            text -> text.replaceFirst("ë", "e\u0308").replaceFirst("north end", "north\u00a0end")));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("forms")
  void givesTheCleanFilesModel(String name, DataSource source) {
    assertThat(fitted(source)).isEqualTo(fitted(text(CLEAN)));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          x,y / "1,234",a / 5,b                        | line 2, column "x": "1,234" may be 1234 or 1.234. Pass decimalComma
          x;y / 7;a / 1.234;b                          | line 3, column "x": "1.234" may be 1.234 or 1234. Pass decimalComma
          x,y / 01/02/2024,a / 03/04/2024,b            | Pass dayFirst(true) or dayFirst(false)
          x,y / 13/02/2024,a / 02/13/2024,b / 01/01/2024,b / 01/02/2024,b | column "x"
          """)
  void whatIsTrulyAmbiguousIsRefused(String rows, String message) {
    assertThatThrownBy(() -> fitted(Samples.source("data.csv", rows)))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(message);
  }

  @Test
  void aDialectSettlesTheDoubt() {

    assertThat(
            fitted(
                Samples.source("data.csv", "x;d;y / 1.234;01/02/2024;a / 5;03/04/2024;b")
                    .decimalComma(true)
                    .dayFirst(true)))
        .isEqualTo(
            fitted(Samples.source("data.csv", "x,d,y / 1234,2024-02-01,a / 5,2024-04-03,b")));
  }

  @Test
  void anotherScriptNeedsItsEncodingNamed() {
    Charset cyrillic = Charset.forName("windows-1251");
    byte[] bytes = "x,y\n1,дорога\n2,улица".getBytes(cyrillic);
    assertThatThrownBy(() -> fitted(Samples.source("data.csv", bytes)))
        .hasMessageContaining("encoding(");
    assertThat(
            Trainer.defaults()
                .fit(Samples.read(Samples.source("data.csv", bytes).encoding(cyrillic)))
                .classes())
        .containsExactly("дорога", "улица");
  }

  @Test
  void whatIsPassedOverIsSaid() {
    assertThat(Samples.read(text("Report,,,\n" + CLEAN + "Total,,,\n")).notes())
        .anyMatch(note -> note.contains("starts at line 2"))
        .anyMatch(note -> note.contains("totals in data.csv, line 7"));
  }

  @Test
  void columnsAndCategoriesMatchWhateverTheirCaseAndOrder() throws IOException {
    Model model =
        Trainer.defaults()
            .kernel("linear()[SIZE, Site]")
            .fit(Samples.read(text(CLEAN).target("Y")));
    assertThat(Samples.predictions(model, text("SITE ,Size\nNorth End,7")).get(0).score())
        .isEqualTo(model.predict(Map.of("size", 7, "site", "north end")).score());
  }

  @Test
  void arffIsTheSameTableDenseOrSparse() {
    String top =
        "% comment\n@RELATION 'r'\n@attribute\u00a0size\u00a0REAL\n@attribute day date \"dd MM yyyy\"\n@attribute site {'north end', Zoë}\n@attribute y{a,b}\n@data\n";
    String dense =
        "1234.5,'31 01 2024',Zoë,a\n-0.25, '01 02 2024', 'north end', b % comment\n?,'05 12 2023',Zoë,b\n20000,'04 03 2024',\"north end\",a\n";
    String sparse =
        "{0 1234.5, 1 '31 01 2024', 2 Zoë}\n{0 -0.25,1 '01 02 2024',3 b}\n{0 ?, 1 '05 12 2023', 2 Zoë, 3 b}\n{0 20000, 1 '04 03 2024'}\n";
    assertThat(fitted(Samples.source("data", top + dense)))
        .isEqualTo(fitted(Samples.source("data.arff", top + sparse)))
        .isEqualTo(fitted(text(CLEAN)));
    for (String bad :
        List.of(
            "1,'31 01 2024',elsewhere,a",
            "1,'31 01 2024',Zoë",
            "{4 1}",
            "{0 1}, {2.5}",
            "1,'31 13 2024',Zoë,a")) {
      assertThatThrownBy(() -> fitted(Samples.source("data", top + bad)))
          .hasMessageStartingWith("data, line 8: ");
    }
  }

  @Test
  void aQueryIsNoFeatureButCanKeepRowsTogether() {
    String rows = "# ranks / 1 qid:1 1:2 # first / 0 qid:1 1:-1 / 1 qid:2 1:3 / 0 qid:2 2:1";
    assertThat(
            fitted(
                Samples.source(
                    "data", rows.replace(" / ", "\n").getBytes(StandardCharsets.UTF_16))))
        .isEqualTo(fitted(Samples.source("data", rows.replaceAll("qid:\\d ", ""))));
    assertThat(
            Trainer.defaults()
                .crossValidate(
                    Samples.read(Samples.source("data", rows).group("qid")), Split.stratified(2, 0))
                .folds())
        .hasSize(2);
  }

  @Test
  void oneColumnMayHaveDecimalCommasAndTheModelRemembersThem() throws IOException {
    Model model = Trainer.defaults().fit(Samples.csv("x;y / 1,5;a / 4.000,5;b"));
    assertThat(Samples.predictions(model, text("x\n1,5\n3.900")).get(1).score())
        .isEqualTo(model.predict(Map.of("x", 3900)).score());
    assertThat(Samples.predictions(model, text("x;z\n3.900;q")).get(0).score())
        .isEqualTo(model.predict(Map.of("x", 3900)).score());
    assertThatThrownBy(() -> Samples.predictions(model, text("x\n3.900")))
        .hasMessageContaining("decimalComma(");
  }

  @Test
  void theModelRemembersTheOrderOfDates() throws IOException {
    Model model = Trainer.defaults().fit(Samples.csv("d,y / 13/01/2024,a / 14/03/2024,b"));
    assertThat(Samples.predictions(model, text("d\n01/02/2024")).get(0).score())
        .isEqualTo(model.predict(Map.of("d", "2024-02-01")).score());
    assertThatThrownBy(() -> Samples.predictions(model, text("d,e\n01/02/2024,01/13/2024")))
        .hasMessageContaining("dayFirst(");
  }

  @Test
  void anIgnoredColumnDoesNotSayHowTheOthersAreWritten() {
    assertThatThrownBy(
            () ->
                fitted(text("d,e,y\n01/02/2024,13/01/2024,a\n03/04/2024,14/01/2024,b").ignore("E")))
        .hasMessageContaining("dayFirst(");
  }

  @Test
  void onlyQuotedRowNamesMayLackATitleBetweenCommas() {
    assertThatThrownBy(() -> Samples.csv("x,y / 1,5,a / 2,5,b"))
        .hasMessageContaining("has 3 fields");
    assertThat(Samples.csv("\"x\",\"y\" / \"r1\",5,a / \"r2\",6,b").notes())
        .anyMatch(note -> note.contains("Left out as an id: \"1\""));
  }

  @Test
  void aHeaderMayLeaveItsFirstColumnsUnnamed() {
    assertThat(Trainer.defaults().fit(Samples.csv(",,x,y / p,q,u,a / r,s,v,b")).target())
        .isEqualTo("y");
  }

  @Test
  void linesAreSkippedOnlyAboveTables() {
    assertThatThrownBy(() -> Samples.read(Samples.source("a.libsvm", "1 1:1 / 2 1:2").skipLines(1)))
        .hasMessageContaining("skipLines()");
  }
}
