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
    return Trainer.defaults().scale(Scaling.NONE).kernel(kernel).fit(Samples.csv(ROWS));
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
          2*linear*3 * delta+constant()*.5 | 2 * linear() * 3 * delta() + 0.5 * constant(value=1)
          2 * (linear + (delta + linear))  | 2 * (linear() + delta() + linear())
          linear * delta * 2               | 2 * (linear() * delta())
          gaussian(delta, sigma=1)[a_2]    | gaussian(delta()[a_2], gamma=0.5)
          gaussian(normalize(delta[a_1]))  | gaussian(normalize(delta()[a_1]), gamma=0.5)
          laplacian[a_1] + chi2(gamma=1)   | laplacian(gamma=0.75)[a_1] + chi2(gamma=1)
          (linear[*] * monomials)[a_2]     | linear()[a_2] * monomials(degree=2, homogeneous=false)[a_2]
          gaussian()[a_1]                    | gaussian(gamma=0.5)[a_1]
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
          linear() + 1               | 11 | constant(value=1)
          linear() - delta()         | 9  | not a kernel
          -2 * linear()              | 0  | a weight must be a positive number
          gaussian(0.5)              | 9  | name=value
          normalize()                | 0  | takes one kernel
          delta(linear())            | 0  | takes no other kernel
          2 * mkl(linear(), delta()) | 4  | only at the root
          mkl(linear(), p=0.5)       | 0  | at least 1
          monomials(homogeneous=1)   | 10 | true or false
          (linear()[a_1])[a_2]       | 10 | no feature column here
          linear() x                   | 9  | expected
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
