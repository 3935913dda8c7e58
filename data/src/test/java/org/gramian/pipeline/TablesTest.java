package org.gramian.pipeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.function.Function;
import org.gramian.InputException;
import org.gramian.data.ColumnType;
import org.gramian.data.Learner;
import org.gramian.data.Scaling;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TablesTest {
  private static final String CLEAN = "x,kind,y\n1,red,a\n2,\"dark, blue\",b\n4,red,b\n";

  @ParameterizedTest
  @ValueSource(
      strings = {
        "x;kind;y\r\n1;red;a\r\n2;dark, blue;b\r\n4;red;b",
        "\uFEFFx\tkind\ty\n1\tred\ta\n\n2\t\"dark, blue\"\tb\n4\tred\tb\n",
        "\"x\", \"kind\", \"y\"\n 1.0 , red, a\n2, \"dark, blue\" ,b\n+4,red,b\n,,\n"
      })
  void otherWaysToSaveATableGiveTheSameModel(String text) {
    byte[] expected = Samples.bytes(Trainer.defaults().fit(Samples.csv(CLEAN)));
    assertThat(Samples.bytes(Trainer.defaults().fit(Samples.read(Samples.source("table", text)))))
        .isEqualTo(expected);
  }

  @Test
  void utf16IsRead() {
    Dataset wide = Samples.read(Samples.source("t.csv", CLEAN.getBytes(StandardCharsets.UTF_16)));
    assertThat(Samples.bytes(Trainer.defaults().fit(wide)))
        .isEqualTo(Samples.bytes(Trainer.defaults().fit(Samples.csv(CLEAN))));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          x,y / 1,a / 2              | data.csv, line 3: the row has 1 field, but the first has 2
          x,x / 1,a                  | data.csv, line 1: two columns are named "x"
          x,y / 1,a / 2,             | data.csv, line 3, column "y": the value is missing
          x,y / 1,a / 1e999,b        | data.csv, line 3, column "x": "1e999" is too large
          x,y / 1,a / 2,"b / 3,c     | data.csv, from line 3: the record is not valid CSV
          x;y / 1;a / 2,500;b        | data.csv, line 3, column "x": "2,500" may be 2500 or 2.5
          x,y                        | data.csv has no rows
          y / a / b                  | data.csv has no column left to learn from
          x,y / 1,a / 2,a            | data.csv: every row has the class "a"
          """)
  void mistakesAreNamedByFileLineAndColumn(String rows, String message) {
    assertThatThrownBy(() -> Trainer.defaults().fit(Samples.csv(rows)))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(message);
  }

  @Test
  void aSlipAmongNumbersIsAnErrorUntilTheTypeIsGiven() {
    String rows = "spend,y\n" + "1,a\n2,b\n".repeat(10) + "12.5O,a";
    assertThatThrownBy(() -> Trainer.defaults().fit(Samples.csv(rows)))
        .hasMessageContaining("line 22, column \"spend\": \"12.5O\" is not a number")
        .hasMessageContaining("type(\"spend\", CATEGORY)");
    Dataset declared =
        Samples.read(Samples.source("t.csv", rows).type("spend", ColumnType.CATEGORY));
    assertThat(Trainer.defaults().fit(declared).predict(Map.of("spend", 2.0)).label())
        .isEqualTo("b");
  }

  @Test
  void aStrayQuoteInTsvJoinsNoRows() {
    assertThat(
            Samples.read(
                    Samples.source("t", "a\t\"hello / b\tthere\" she said / c\tend").noHeader())
                .rows())
        .isEqualTo(3);
  }

  @Test
  void numbersAreStandardisedAndGapsTakeTheMean() {
    Dataset data = Samples.csv("x,same / 10,7 / 30,7 / NA,7");
    assertThat(Samples.dots(Trainer.defaults(), data, data))
        .isEqualTo(new double[][] {{1, -1, 0}, {-1, 1, 0}, {0, 0, 1}});
    assertThat(Samples.dots(Trainer.defaults().scale(Scaling.NONE), data, data)[2])
        .containsExactly(249, 649, 450);
  }

  @Test
  void categoriesMatchByNameAndANewOneMatchesNothing() {
    Dataset training = Samples.csv("kind,n / red,0 / blue,0 / NA,0");
    assertThat(
            Samples.dots(
                Trainer.defaults(), Samples.csv("n,kind / 0,blue / 0,green / 0,"), training))
        .isEqualTo(new double[][] {{0, 1, 0}, {0, 0, 0}, {0, 0, 1}});
  }

  @Test
  void codesThatLookLikeEqualNumbersStayApart() {
    Dataset codes =
        Samples.read(
            Samples.source("t.csv", "code / 1 / 01 / 1E0 / 1.0").type("code", ColumnType.CATEGORY));
    assertThat(Samples.dots(Trainer.defaults(), codes, codes)[0]).containsExactly(1, 0, 0, 1);
  }

  @Test
  void columnsWithoutNamesMustAllBeThereUnlessOnlyALastTargetIsNot() throws IOException {
    String rows = "0,1,0 / 1,5,1";
    Model targetFirst =
        Trainer.defaults()
            .fit(Samples.read(Samples.source("t.csv", rows).noHeader().target("1").ignore("3")));
    assertThatThrownBy(() -> Samples.predictions(targetFirst, Samples.source("new.csv", "5,1")))
        .hasMessageContaining("by position");
    Model targetLast =
        Trainer.defaults().fit(Samples.read(Samples.source("t.csv", rows).noHeader()));
    assertThat(Samples.predictions(targetLast, Samples.source("new.csv", "1,5")).get(0).label())
        .isEqualTo("1");
  }

  @ParameterizedTest
  @CsvSource({"'1,a / 2,b', SVC", "'1,3 / 2,8', SVC", "'1,3 / 2,8.5', SVR"})
  void theTargetChoosesTheLearner(String rows, Learner learner) {
    assertThat(Samples.csv("x,y / " + rows).usualLearner()).isEqualTo(learner);
  }

  @Test
  void aRegressionDoesNotDependOnItsTargetsUnits() {
    Trainer trainer = Trainer.defaults().learner(Learner.SVR).tolerance(1e-9);
    double plain =
        trainer.fit(Samples.csv("x,y / 1,1 / 2,4 / 3,9")).predict(Map.of("x", 2.5)).value();
    double dollars =
        trainer
            .fit(Samples.csv("x,y / 1,1050 / 2,4050 / 3,9050"))
            .predict(Map.of("x", 2.5))
            .value();
    assertThat(dollars).isCloseTo(1000 * plain + 50, within(1e-4));
  }

  @Test
  void aRowOfWeightZeroTouchesNeitherScalingNorClasses() {
    String kept = "x,w,y / 1,1,a / 2,3,b / 4,1,b";
    Function<String, byte[]> fit =
        rows ->
            Samples.bytes(
                Trainer.defaults().fit(Samples.read(Samples.source("t.csv", rows).weight("w"))));
    assertThat(fit.apply(kept + " / 900,0,c")).isEqualTo(fit.apply(kept));
    assertThatThrownBy(() -> fit.apply(kept + " / 9,-1,a"))
        .hasMessageContaining("line 5, column \"w\": the weight -1 is negative");
  }
}
