package org.gramian.pipeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.gramian.InputException;
import org.gramian.data.Scaling;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KernelLanguageTest {
  private static final String ROWS = "a_1,a_2,\"b \"\"c\"\"\",y / 1,2,3,p / 2,0,1,q / 0,5,5,q";

  private static Model fit(String kernel) {
    return Trainer.defaults().scaling(Scaling.NONE).kernel(kernel).fit(Samples.csv(ROWS));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          linear                           | linear()
          polynomial( degree = 2 )         | polynomial(degree=2, gamma=1, offset=1)
          polynomial(offset=-.5,gamma=1E-7)| polynomial(degree=3, gamma=1e-7, offset=-0.5)
          gaussian(sigma=2)[a_*]           | gaussian(gamma=0.125)[a_*]
          gaussian()[a_1]                  | gaussian(gamma=0.5)[a_1]
          linear()['b "c"',a_2]            | linear()["b \\"c\\"", a_2]
          """)
  void aKernelPrintsInFullAndParsesBackToItself(String written, String printed) {
    assertThat(fit(written).kernel()).isEqualTo(printed);
    assertThat(Samples.bytes(fit(printed))).isEqualTo(Samples.bytes(fit(written)));
  }

  @Test
  void aModelReadsOnlyTheColumnsThatItsKernelSelects() {
    assertThat(fit("linear()[a_*]").columns()).containsExactly("a_1", "a_2");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          gausian()                  | 0  | Did you mean "gaussian"?
          rbf                        | 0  | called "gaussian"
          gaussian(gama=1)           | 9  | Did you mean "gamma"?
          gaussian(gamma=0)          | 9  | gamma must be a positive number
          gaussian(gamma=1, sigma=1) | 18 | Keep one
          polynomial(degree=2.5)     | 11 | whole number
          gaussian(gamma=1           | 16 | expected "," or ")"
          linear() x                 | 9  | expected
          linear()[a_3]              | 9  | Did you mean "a_1"?
          linear()["a_1]             | 9  | never closed
          """)
  void aMistakeGetsACaret(String written, int position, String advice) {
    assertThatThrownBy(() -> fit(written))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(advice)
        .hasMessageEndingWith("\n    " + written + "\n    " + " ".repeat(position) + "^");
  }
}
