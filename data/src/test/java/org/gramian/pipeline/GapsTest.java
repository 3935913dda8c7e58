package org.gramian.pipeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.gramian.Resources;
import org.gramian.data.Scaling;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** That a number is missing is a feature, and the notes on gaps count all the rows. */
class GapsTest {
  private final Random random = new Random(0);

  /** The gaps are the class, and the values say nothing. */
  private final String rows =
      Generated.text(
          "x,z,y",
          120,
          row ->
              (row % 3 == 0 ? "" : "" + random.nextGaussian())
                  + ","
                  + random.nextGaussian()
                  + ","
                  + (row % 3 == 0 ? 1 : 0));

  @ParameterizedTest
  @ValueSource(strings = {"gaussian()", "linear()", "chi2()"})
  void aGapIsLearnedFrom(String kernel) {
    assertThat(Generated.heldOut(Trainer.defaults().kernel(kernel), Samples.csv(rows), "accuracy"))
        .isGreaterThan(0.97);
  }

  @Test
  void onlyAColumnWithGapsAndValuesGetsTheFeatureUnderAnyScaling() {
    assertThat(
            Trainer.defaults()
                .scale(Scaling.NONE)
                .features(Samples.csv("a,b,c / 1,5, / ,6, / 3,7,")))
        .containsExactly(
            Map.of("a", 1.0, "b", 5.0),
            Map.of("a", 2.0, "a=NA", 1.0, "b", 6.0),
            Map.of("a", 3.0, "b", 7.0));
  }

  @Test
  void aSavedModelNamesAndUsesIt() throws IOException {
    Model model = Generated.saved(Trainer.defaults().kernel("linear()").fit(Samples.csv(rows)));
    assertThat(model.hyperplanes().get(0).weights().get("x=NA")).isCloseTo(2, within(0.1));
    assertThat(model.predict(Map.of("x", "", "z", 0)).label()).isEqualTo("1");
    assertThat(model.predict(Map.of("x", 0, "z", 0)).label()).isEqualTo("0");
  }

  @Test
  void aWarmStartMayComeFromRowsWithoutGaps() {
    String whole = rows.replace("\n,", "\n0.5,");
    Model earlier = Trainer.defaults().fit(Samples.csv(whole));
    Dataset more = Samples.csv(whole + ",0.1,1\n,0.7,1");
    assertThat(Trainer.defaults().warmStart(earlier).fit(more).report().objective().orElseThrow())
        .isCloseTo(Trainer.defaults().fit(more).report().objective().orElseThrow(), within(0.01));
  }

  @Test
  void libsvmNumbersTheColumnsFirst() throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    Model model =
        Trainer.defaults()
            .scale(Scaling.NONE)
            .kernel("linear()")
            .fit(Samples.csv("x,z,y / 2,5,0 / ,5,1"));
    model.export().libsvm(out);
    assertThat(out.toString(StandardCharsets.UTF_8)).contains(" 1:2 2:5 \n", " 1:2 2:5 3:1 \n");
  }

  @Test
  void theReportDrawsTheBoundaryOfCompleteRows() throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    Trainer.defaults()
        .fit(Samples.csv(rows))
        .writeReport(Samples.source("data.csv", rows), Resources.defaults(), out);
    assertThat(out.toString(StandardCharsets.UTF_8)).contains("Decision boundary");
  }

  @Test
  void crossValidationCountsAllTheRowsOnce() {
    List<String> notes = new ArrayList<>();
    Dataset data =
        Generated.table(
            "x,note,y",
            100,
            row ->
                (row % 4 == 0 ? "" : "" + random.nextDouble())
                    + ","
                    + (row < 10 ? "" : "part number " + row + " failed")
                    + ","
                    + row % 2);
    Generated.heldOut(Generated.noting(notes), data, "accuracy");
    assertThat(notes)
        .filteredOn(note -> note.contains("has no value"))
        .singleElement()
        .asString()
        .contains("in 25 rows");
    assertThat(notes)
        .filteredOn(note -> note.contains("no features"))
        .singleElement()
        .asString()
        .contains("in 10 rows");
  }
}
