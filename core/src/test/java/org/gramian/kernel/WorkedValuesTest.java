package org.gramian.kernel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.gramian.Generated;
import org.gramian.InputException;
import org.gramian.Vector;
import org.gramian.check.KernelContract;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** The kernels, rules and feature maps, on values that can be worked out by hand. */
class WorkedValuesTest {
  private static final double ROOT_2 = Math.sqrt(2);
  private static final Vector X = Vector.sparse(new int[] {1, 2}, new double[] {2, 3});
  private static final Vector Y = Vector.sparse(new int[] {1, 3}, new double[] {1, 4});
  private static final Vector ZERO = Vector.of();
  private static final Kernel<Vector> LINEAR = Kernels.linear();

  static Stream<Arguments> values() {
    return Stream.of(
        Arguments.of(Kernels.laplacian(0.5), Math.exp(-0.5 * (1 + 3 + 4))),
        Arguments.of(Kernels.chi2(0.5), Math.exp(-0.5 * (1.0 / 3 + 3 + 4))),
        Arguments.of(Kernels.intersection(), 1),
        Arguments.of(Kernels.sigmoid(0.5, -0.25), Math.tanh(0.75)),
        Arguments.of(Kernels.monomials(3, false), 2 + 4 + 8),
        Arguments.of(Kernels.delta(), 0),
        Arguments.of(Kernels.constant(7), 7),
        Arguments.of(LINEAR.plus(Kernels.intersection()), 3),
        Arguments.of(LINEAR.times(Kernels.polynomial(2, 1, 1)), 18),
        Arguments.of(LINEAR.times(0.25), 0.5),
        Arguments.of(LINEAR.normalized(), 2 / Math.sqrt(13 * 17)),
        Arguments.of(LINEAR.tanimoto(), 2.0 / (13 + 17 - 2)),
        Arguments.of(Kernels.intersection().polynomial(3, 2, 1), 27),
        Arguments.of(Kernels.intersection().gaussian(0.125), Math.exp(-(5 - 2 + 5) / 8.0)));
  }

  @ParameterizedTest
  @MethodSource("values")
  void pairsAndBlocksGiveTheFormulasValue(Kernel<Vector> kernel, double expected) {
    assertThat(kernel.apply(X, Y)).isCloseTo(expected, within(1e-14));
    assertThat(GramMatrix.against(kernel, List.of(Y)).values(List.of(X))[0][0])
        .isCloseTo(expected, within(1e-14));
  }

  @Test
  void zeroOverZeroIsZero() {
    List<Vector> rows = List.of(ZERO, X);
    for (Kernel<Vector> kernel : List.of(LINEAR.normalized(), LINEAR.tanimoto())) {
      assertThat(kernel.apply(ZERO, ZERO)).isZero();
      assertThat(GramMatrix.against(kernel, rows).values(rows)[0]).containsExactly(0, 0);
    }
    assertThat(Kernels.chi2(1).apply(Vector.of(0, 1), Vector.of(0, 1))).isEqualTo(1);
  }

  static Stream<Arguments> maps() {
    return Stream.of(
        Arguments.of(Kernels.monomials(2, true), "x1^2 x1*x2 x2^2", new double[] {4, 6, 9}),
        Arguments.of(
            Kernels.monomials(2, false), "x1 x2 x1^2 x1*x2 x2^2", new double[] {2, 3, 4, 6, 9}),
        Arguments.of(
            Kernels.polynomial(2, 1, 0), "x1^2 x1*x2 x2^2", new double[] {4, ROOT_2 * 6, 9}),
        Arguments.of(
            Kernels.polynomial(2, 1, 1),
            "1 x1 x2 x1^2 x1*x2 x2^2",
            new double[] {1, ROOT_2 * 2, ROOT_2 * 3, 4, ROOT_2 * 6, 9}),
        Arguments.of(
            LINEAR.times(4).plus(Kernels.constant(9)), "k1:x1 k1:x2 k2:1", new double[] {4, 6, 3}),
        Arguments.of(LINEAR.times(LINEAR), "x1*x1 x1*x2 x2*x1 x2*x2", new double[] {4, 6, 6, 9}),
        Arguments.of(
            LINEAR.normalized(), "x1 x2", new double[] {2 / Math.sqrt(13), 3 / Math.sqrt(13)}));
  }

  @ParameterizedTest
  @MethodSource("maps")
  void featureMapsListTheExpectedFeatures(Kernel<Vector> kernel, String names, double[] values) {
    Map<String, Double> features = kernel.featureMap(List.of(X)).features(X);
    assertThat(String.join(" ", features.keySet())).isEqualTo(names);
    assertThat(features.values().stream().mapToDouble(Double::doubleValue).toArray())
        .containsExactly(values, within(1e-14));
  }

  @Test
  void aMapOfAHighDegreeIsStillTheKernel() {
    List<Vector> small = List.of(Vector.of(0.5, 0.6), Vector.of(0.7, 0.4));
    KernelContract.verifyMap(
        Kernels.polynomial(40, 1, 0.5), Kernels.polynomial(40, 1, 0.5).featureMap(small), small);
    KernelContract.verifyMap(
        Kernels.monomials(30, false), Kernels.monomials(30, false).featureMap(small), small);
  }

  @Test
  void namesThatLookLikeProductsNeverMerge() {
    FeatureMap<Double> awkward =
        x -> Map.of("a", x, "b", 2.0, "a*b", x * x, "1", 3 * x, "a^2", 1 - x);
    Kernel<Double> kernel = Kernels.of(awkward).polynomial(2, 1, 1).polynomial(2, 1, 1);
    KernelContract.verifyMap(kernel, kernel.featureMap(List.of(1.0)), List.of(0.5, -1.0, 2.0));
  }

  @Test
  void anInfiniteOrOversizedMapIsRefusedWithItsSize() {
    List<Vector> wide = List.of(Vector.of(new Random(1).doubles(1000).toArray()));
    assertThatThrownBy(() -> LINEAR.plus(Kernels.gaussian(1)).featureMap(wide))
        .hasMessageContaining("gaussian is infinite");
    assertThatThrownBy(() -> Kernels.polynomial(3, 1, 1).featureMap(wide))
        .hasMessageContaining("167,668,501 features");
    assertThatThrownBy(() -> Kernels.intersection().featureMap(wide))
        .hasMessageContaining("no finite feature map");
  }

  @Test
  void aDerivationShowsEachStepAndTheOneThatBreaksIt() {
    Derivation valid = LINEAR.normalized().plus(Kernels.chi2(1).times(2)).derivation();
    assertThat(valid.valid()).isTrue();
    assertThat(valid.toString())
        .startsWith("sum: ")
        .contains("\n  normalize: ", "\n    linear: ", "\n    chi2: ");
    for (Kernel<Vector> doubtful :
        List.of(
            Kernels.sigmoid(1, 0),
            Kernels.polynomial(2, 1, -1),
            Vector::dot,
            Kernels.precomputed())) {
      assertThat(LINEAR.times(doubtful).normalized().derivation().doubts())
          .isEqualTo(doubtful.derivation().doubts())
          .hasSize(1);
    }
  }

  @Test
  void featuresThatWouldShareANameAreRefused() {
    assertThatThrownBy(() -> Kernels.delta().featureMap(List.of(1, "1")))
        .hasMessageContaining("both be called \"1\"");
  }

  @Test
  void aGaussianWhoseDistancesAreLostInRoundingIsRefused() {
    List<Vector> times = Generated.line(1.7e9, 1.7e9 + 1);
    assertThatThrownBy(() -> GramMatrix.against(Kernels.polynomial(1, 1, 1).gaussian(0.5), times))
        .hasMessageContaining("lost in rounding");
    assertThat(
            GramMatrix.against(LINEAR.plus(Kernels.delta()).gaussian(0.5), times)
                .values(times)[0][1])
        .isCloseTo(Math.exp(-1.5), within(1e-14));
  }

  @Test
  void aNullFieldAndAnAbsurdDegreeAreBadInput() {
    Kernel<Map<String, String>> site = Kernels.<String>delta().on(row -> row.get("site"));
    assertThatThrownBy(() -> GramMatrix.against(site, List.of(Map.<String, String>of())))
        .isInstanceOf(InputException.class);
    assertThatThrownBy(() -> Kernels.monomials(Integer.MAX_VALUE, true))
        .isInstanceOf(InputException.class);
  }

  @Test
  void histogramKernelsRefuseNegativeValues() {
    List<Vector> negative = Generated.line(-1);
    assertThatThrownBy(() -> Kernels.chi2(1).apply(X, negative.get(0)))
        .hasMessageContaining("no negative values");
    assertThatThrownBy(
            () -> GramMatrix.against(Kernels.intersection(), List.of(X)).values(negative))
        .hasMessageContaining("no negative values");
  }
}
