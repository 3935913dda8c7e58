package org.gramian.pipeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.gramian.Resources;
import org.gramian.Vector;
import org.gramian.data.Learner;
import org.gramian.data.Scaling;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** New rows that cannot be what a model expects stop it, and a few odd ones do not. */
class NewRowsTest {
  private static final Model TABLE = Trainer.defaults().fit(Samples.csv(Samples.table(1, 200, 2)));

  private static DataSource rows(int count, String header, IntFunction<String> row) {
    return Samples.source(
        "new",
        IntStream.range(0, count).mapToObj(row).collect(Collectors.joining("\n", header, "")));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          ,0.5,site 1         ; column "size" has no value in all 20 rows
          900,NA,site 1       ; column "age" has no value in all 20 rows
          900,0.5,            ; column "site" has no value in all 20 rows
          900,0.5,Ort 1       ; column "site" has only categories that training did not see
          900000,0.5,site 1   ; column "size" has values of about 900000
          0.9,0.5,site 1      ; column "size" has values of about 0.9
          900,50,site 1       ; column "age" has values of about 50
          """)
  void aWholeColumnOfOddValuesStops(String odd, String message) throws IOException {
    String header = "size,age,site\n";
    assertThatThrownBy(() -> Samples.predictions(TABLE, rows(20, header, row -> odd)))
        .hasMessageContaining(message);
    assertThatThrownBy(
            () -> TABLE.predict(Samples.read(rows(20, header, row -> odd)), Resources.defaults()))
        .hasMessageContaining(message);
    assertThat(Samples.predictions(TABLE, rows(19, header, row -> odd))).hasSize(19);
    assertThat(
            Samples.predictions(
                TABLE, rows(6000, header, row -> row < 5000 ? odd : "900,0.5,site 1")))
        .hasSize(6000);
  }

  @Test
  void whatWasUsualInTrainingPasses() throws IOException {
    Model model =
        Trainer.defaults()
            .fit(
                Samples.read(
                    rows(
                        200,
                        "rare,code,x,y\n",
                        row ->
                            (row < 4 ? row : "")
                                + ",c"
                                + Math.max(row, 30)
                                + ","
                                + row
                                + ","
                                + row % 2)));
    assertThat(
            Samples.predictions(
                model, rows(25, "rare,code,x\n", row -> ",new" + row + "," + (300 + row))))
        .hasSize(25);
  }

  @Test
  void laterTimesAndOutliersAreNoOtherUnit() throws IOException {
    Dataset data = Samples.read(rows(100, "time,y\n", row -> 1_700_000_000 + row + "," + row / 50));
    assertThat(
            Samples.predictions(
                Trainer.defaults().fit(data),
                rows(30, "time\n", row -> "" + (1_800_000_000 + row))))
        .hasSize(30);
    Model usual = Trainer.defaults().learner(Learner.ONE_CLASS).fit(data);
    assertThat(Samples.predictions(usual, rows(30, "time,y\n", row -> row + ",1")))
        .extracting(Prediction::label)
        .containsOnly("-1");
  }

  @Test
  void anotherCurrencyThanInTrainingStops() {
    Model model = Trainer.defaults().fit(Samples.csv("price,y / $1,a / $9,b"));
    assertThat(model.predict(Map.of("price", 9)).label()).isEqualTo("b");
    assertThatThrownBy(() -> model.predict(Map.of("price", "¥900")))
        .hasMessageContaining("is not in $");
  }

  @Test
  void aPredictionCarriesItsOwnWarnings() throws IOException {
    List<Prediction> predictions =
        Samples.predictions(
            TABLE, Samples.source("new", "size,age,site / 900,0.5,site 1 / 900,,moon"));
    assertThat(predictions.get(0).warnings()).isEmpty();
    assertThat(predictions.get(1).warnings())
        .hasSize(2)
        .anyMatch(warning -> warning.contains("\"age\" has no value"));
    assertThat(TABLE.predict(Map.of("size", 1e9, "age", 0.5, "site", "site 1")).warnings())
        .singleElement()
        .asString()
        .contains("far outside");
  }

  @ParameterizedTest
  @EnumSource(Scaling.class)
  void oneDenseRowShowsAShift(Scaling scaling) {
    Trainer trainer = Trainer.defaults().scale(scaling);
    Model fromOne = trainer.fit(Samples.libsvm("a 1:1.2 2:0.3 / b 1:-1 2:0.9"));
    for (Vector shifted : List.of(Vector.of(1.2, 0.3), Vector.of(0, 0.3))) {
      assertThatThrownBy(() -> fromOne.predict(shifted))
          .hasMessageContaining("shifted by one")
          .hasMessageContaining("Add 1");
    }
    assertThat(fromOne.predict(Vector.of(0, 1.2, 0.3)).label()).isEqualTo("a");
    Model fromZero = trainer.fit(Samples.libsvm("a 0:1.2 1:0.3 / b 0:-1 1:0.9"));
    assertThatThrownBy(() -> Samples.predictions(fromZero, Samples.source("new", "1:1.2 2:0.3")))
        .hasMessageContaining("line 1: the indices are shifted");
    assertThat(fromZero.predict(Vector.of(1.2, 0.3)).label()).isEqualTo("a");
  }

  /** Feature 3k is in every kth row, so neither end of the indices tells anything. */
  private static DataSource sparse(int count, int shift, double unit) {
    return rows(
        count,
        "",
        row ->
            row % 2
                + IntStream.rangeClosed(1, 30)
                    .filter(k -> row % k == 0)
                    .mapToObj(k -> " " + (3 * k + shift) + ":" + unit * (1 + row % 7))
                    .collect(Collectors.joining()));
  }

  @Test
  void manySparseRowsShowAShiftOrAnotherUnit() throws IOException {
    Model model = Trainer.defaults().fit(Samples.read(sparse(300, 0, 1)));
    assertThat(Samples.predictions(model, sparse(40, 0, 1))).hasSize(40);
    assertThatThrownBy(() -> Samples.predictions(model, sparse(40, -1, 1)))
        .hasMessageContaining("Add 1 to each");
    assertThatThrownBy(() -> Samples.predictions(model, sparse(40, 1, 1)))
        .hasMessageContaining("Take 1 from each");
    assertThatThrownBy(() -> Samples.predictions(model, sparse(40, 0, 1000)))
        .hasMessageContaining("feature 3 has values of about");
  }
}
