package org.gramian.pipeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.io.PipedInputStream;
import java.io.PipedOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.gramian.Resources;
import org.gramian.data.ColumnSummary;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Every record keeps its place, and no row of data is lost or made up. */
class RecordsTest {
  private static final Model MODEL =
      Trainer.defaults().fit(Samples.csv("site,x,z,y / n,1,5,a / s,2,3,a / n,8,1,b / s,9,2,b"));

  private static String labels(Model model, DataSource source) throws IOException {
    return Samples.predictions(model, source).stream()
        .map(Prediction::label)
        .collect(Collectors.joining("|"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          n,1,5 / ,, / n,8,1                             ; a||b
          ,, / n,1,5                                     ; |a
          n,1,5 /  / n,8,1 / ,,                            ; a|b|
          n,1,5 / n,8,1 / Total,8,1                      ; a|b|b
          n,1,5 / n,8,1 / Total,9,6                      ; a|b|
          n,1,5 / n,1,5 / Sum,2,10 / n,8,1 / n,8,1 / Sum,16,2 ; a|a||b|b|
          n,1,5 / total,1,5 / total,2,10                 ; a|a|a
          n,1,5 / site,x,z / n,8,1                       ; a||b
          ,km/h,°C / n,1,5 / n,8,1                       ; a|b
          [-],[mm],1/min / n,1,5 / n,8,1                 ; a|b
          """)
  void eachRecordGetsOnePrediction(String rows, String expected) throws IOException {
    assertThat(labels(MODEL, Samples.source("new.csv", "site,x,z / " + rows))).isEqualTo(expected);
  }

  @Test
  void aSkippedRowKeepsItsPlaceAndItsId() throws IOException {
    Supplier<DataSource> source =
        () ->
            Samples.source("new.csv", "k,site,x,z / p,n,1,5 / q,n,oops,1 / r,n / s,n,8,1")
                .id("k")
                .skipBadRows();
    List<String> seen = new ArrayList<>();
    try (PredictionStream stream = MODEL.predict(source.get(), Resources.defaults())) {
      while (stream.next()) {
        seen.add(stream.id().orElseThrow() + "=" + stream.prediction());
      }
    }
    assertThat(seen).containsExactly("p=a", "q=", "=", "s=b");
    assertThat(MODEL.predict(Samples.read(source.get()), Resources.defaults()))
        .extracting(Prediction::label)
        .containsExactly("a", "", "", "b");
  }

  @Test
  void placesHoldAcrossBatches() throws IOException {
    String rows = "n,1,5\n,,\nn,8,1\n".repeat(3000);
    assertThat(labels(MODEL, Samples.source("new.csv", "site,x,z\n" + rows)))
        .isEqualTo("a||b|".repeat(2999) + "a||b");
  }

  @Test
  void aLargeFileKeepsItsOrderAndNamesALateFault() {
    List<String> ids = IntStream.range(0, 60_000).mapToObj(row -> "r" + row).toList();
    String text =
        ids.stream()
            .map(id -> id + ",\"a, b\",0.123456789\n")
            .collect(Collectors.joining("", "k,site,x\n", ""));
    assertThat(Samples.read(Samples.source("t.csv", text).id("k")).identifiers().get("k"))
        .isEqualTo(ids);
    assertThatThrownBy(() -> Samples.csv(text + "r,\"open"))
        .hasMessageContaining("from line 60002");
  }

  @Test
  void anEmbeddingHasAPlaceForEachRecord() {
    Dataset data =
        Samples.read(Samples.source("t.csv", "x,z / 1,2 / , / 3,1 / 4 / 5,9").skipBadRows());
    assertThat(Trainer.defaults().embed(data, data, 2))
        .extracting(point -> point.length)
        .containsExactly(2, 0, 2, 0, 2);
  }

  @Test
  void withoutLabelsABlankLineIsTheZeroVector() throws IOException {
    Model model = Trainer.defaults().fit(Samples.libsvm("a 1:5 / b 1:0.1"));
    assertThat(labels(model, Samples.source("new", "1:5 /  / # note / 1:5 /  / ")))
        .isEqualTo("a|b|a");
    assertThat(labels(model, Samples.source("new", "a 1:5 /  / a 1:5"))).isEqualTo("a|a");
  }

  @Test
  void inATableOfOneColumnABlankLineIsAnEmptyRow() throws IOException {
    Model model = Trainer.defaults().fit(Samples.csv("x,y / 1,a / 9,b"));
    assertThat(labels(model, Samples.source("new.csv", "x /  / 1 /  / 9 /  / ")))
        .isEqualTo("|a||b");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          0.5,1.5,0 / 0.1,2.5,1 / 0.7,0.5,0                   ; 3 ; 1,2,3
          5,1,red / 7,2,blue / 6,3,red / 4,1,blue             ; 4 ; 1,2,3
          3,7,red / 4,6,blue / 2,8,red / 4,9,red              ; 4 ; 1,2,3
          ham,see you / spam,win it / ham,no / spam,now / ham,so ; 5 ; 1,2
          2024-01-01,NA,3 / 2024-01-02,2.5,1                  ; 2 ; 1,2,3
          0,1,2 / 0.5,1.5,0 / 0.1,2.5,1                       ; 2 ; 0,1,2
          ,0,1 / 0,4,0 / 1,1,1 / 2,0,1                        ; 3 ; untitled 1,0,1
          2019,2020,kind / 5,6,a / 7,8,b / 3,2,a / 1,1,b      ; 4 ; 2019,2020,kind
          400,410,420 / 0.1,0.2,0.3 / 0.2,0.1,0.5             ; 2 ; 400,410,420
          x,y / 1,a                                           ; 1 ; x,y
          text,spam / see you,ham / win it,spam / no way,ham / buy it,spam ; 4 ; text,spam
          400.5,410.5,420.5 / 0.1,0.2,0.3 / 0.2,0.1,0.5       ; 2 ; 400.5,410.5,420.5
          2019,2020,2021 / 1500,2500,1900 / 2700,1100,2200    ; 2 ; 2019,2020,2021
          red,,, / red,1,2,3 / blue,2,1,3 / red,5,3,1 / blue,1,1,1 ; 5 ; 1,2,3,4
          """)
  void aFirstRowIsDataOrTitlesAsTheRowsBelowShow(String text, int rows, String names) {
    Dataset data = Samples.csv(text);
    assertThat(data.rows()).isEqualTo(rows);
    assertThat(data.columns())
        .extracting(ColumnSummary::name)
        .containsExactly(names.split(",", -1));
  }

  @Test
  void aFirstRowThatMayBeEitherMustBeSettled() {
    String text = "0,1,2 / 1,1,2 / 0,2,1";
    assertThatThrownBy(() -> Samples.csv(text)).hasMessageContaining("Pass noHeader() or header()");
    assertThat(Samples.read(Samples.source("t.csv", text).header()).rows()).isEqualTo(2);
    assertThat(Samples.read(Samples.source("t.csv", text).noHeader()).rows()).isEqualTo(3);
  }

  @Test
  void aModelWithoutTitlesPassesOverThoseOfPandas() throws IOException {
    Model model =
        Trainer.defaults().fit(Samples.csv("0.5,7.5,a / 1.5,6.5,a / 8.5,0.5,b / 9.5,1.5,b"));
    for (String rows :
        List.of("9.5,1.5 / 0.5,7.5", "0,1 / 9.5,1.5 / 0.5,7.5", ",0,1 / 0,9.5,1.5 / 1,0.5,7.5")) {
      assertThat(labels(model, Samples.source("new.csv", rows))).isEqualTo("b|a");
    }
    assertThat(labels(model, Samples.source("new.csv", ", / 9.5,1.5 / \u001a"))).isEqualTo("|b");
    assertThatThrownBy(
            () ->
                model.predict(
                    Dataset.of(DataSource.ofArrays(new double[1][4])), Resources.defaults()))
        .hasMessageContaining("by position");
  }

  @Test
  void aSlipInTheFirstRowIsNoRowOfUnits() {
    assertThatThrownBy(
            () -> labels(MODEL, Samples.source("new.csv", "site,x,z / ,error,error / n,1,5")))
        .hasMessageContaining("\"error\" is not a number");
    assertThatThrownBy(
            () -> Trainer.defaults().fit(Samples.csv("x,y / abc,a" + " / 1,a / 2,b".repeat(10))))
        .hasMessageContaining("line 2, column \"x\": \"abc\" is not a number");
  }

  @Test
  @Timeout(30)
  void anOpenPipeIsAnsweredAsFarAsItGoes() throws IOException {
    PipedOutputStream writer = new PipedOutputStream();
    InputStream pipe = new PipedInputStream(writer);
    writer.write("site,x,z\nn,1,5\n".getBytes(StandardCharsets.UTF_8));
    try (PredictionStream stream =
        MODEL.predict(DataSource.of(pipe, "pipe"), Resources.defaults())) {
      assertThat(stream.next()).isTrue();
      assertThat(stream.prediction().label()).isEqualTo("a");
      assertThat(stream.ready()).isFalse();
      writer.write("n,8,1\ns,".getBytes(StandardCharsets.UTF_8));
      writer.flush();
      assertThat(stream.next()).isTrue();
      assertThat(stream.prediction().label()).isEqualTo("b");
      writer.write("2,3".getBytes(StandardCharsets.UTF_8));
      writer.close();
      assertThat(stream.next()).isTrue();
      assertThat(stream.prediction().label()).isEqualTo("a");
      assertThat(stream.next()).isFalse();
    }
  }
}
