package org.gramian.kernel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.gramian.Generated;
import org.gramian.Vector;
import org.gramian.check.KernelContract;
import org.gramian.internal.formula.Preparation;
import org.gramian.internal.gram.Origin;
import org.gramian.learn.Svr;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Properties of random valid kernels over records with two vectors and a name. */
class AlgebraTest {
  private record Item(Vector signed, Vector counts, String name) {}

  private static final Function<Item, Vector> SIGNED = Item::signed;
  private static final Function<Item, Vector> COUNTS = Item::counts;
  private static final FeatureMap<String> LETTERS =
      name ->
          name.chars()
              .mapToObj(Character::toString)
              .collect(Collectors.toMap(letter -> letter, letter -> 0.5, Double::sum));

  private static List<Item> items(Random random, Generated.Shape shape, int count) {
    return Generated.vectors(random, shape, count).stream()
        .map(
            x ->
                new Item(
                    x,
                    Vector.of(random.ints(3, 0, 3).mapToDouble(n -> n / 2.0).toArray()),
                    Integer.toString(random.nextInt(40), 5)))
        .toList();
  }

  private static Kernel<Item> kernel(Random random, int depth) {
    double gamma = random.nextDouble(0.1, 1);
    int degree = 1 + random.nextInt(3);
    return switch (random.nextInt(depth == 0 ? 10 : 30)) {
      case 0, 1 -> Kernels.linear().on(SIGNED);
      case 2 -> Kernels.gaussian(gamma).on(SIGNED);
      case 3 ->
          Kernels.monomials(degree, random.nextBoolean())
              .on(random.nextBoolean() ? SIGNED : COUNTS);
      case 4 -> Kernels.laplacian(gamma).on(SIGNED);
      case 5 -> Kernels.chi2(gamma).on(COUNTS);
      case 6 -> Kernels.intersection().on(COUNTS);
      case 7 -> Kernels.<String>delta().on(Item::name);
      case 8 -> Kernels.constant(gamma);
      case 9 -> Kernels.of(LETTERS).on(Item::name);
      case 10, 11, 12, 13, 14 -> kernel(random, depth - 1).plus(kernel(random, depth - 1));
      case 15, 16, 17, 18 -> kernel(random, depth - 1).times(kernel(random, depth - 1));
      case 19, 20 -> kernel(random, depth - 1).times(gamma);
      case 21, 22, 23 -> kernel(random, depth - 1).normalized();
      case 24, 25 -> kernel(random, depth - 1).tanimoto();
      case 26, 27 ->
          kernel(random, depth - 1).polynomial(Math.min(degree, 2), gamma, random.nextInt(2));
      default -> kernel(random, depth - 1).gaussian(gamma);
    };
  }

  static IntStream seeds() {
    return IntStream.range(0, 160);
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void blocksEqualPairsAndTheMatrixIsPositiveSemidefinite(int seed) {
    Random random = new Random(7919L * seed);
    Generated.Shape shape = List.of(Generated.Shape.values()).get(seed % 4);
    List<Item> items = items(random, shape, 30);
    Kernel<Item> kernel = kernel(random, 3);
    assertThat(kernel.derivation().valid()).isTrue();
    KernelContract.verify(kernel, items);
    List<Item> others = items(random, shape, 5);
    double[][] values = GramMatrix.against(kernel, items).values(others);
    for (int row = 0; row < others.size(); row++) {
      Item other = others.get(row);
      double[] expected = items.stream().mapToDouble(item -> kernel.apply(other, item)).toArray();
      assertThat(values[row])
          .containsExactly(expected, within(1e-10 * (1 + kernel.apply(other, other))));
    }
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void aMachineOnFloatBlocksMeetsTheConditionsOfThePairwiseKernel(int seed) {
    Random random = new Random(104_729L * seed);
    List<Item> items = items(random, List.of(Generated.Shape.values()).get(seed % 4), 40);
    Kernel<Item> kernel = kernel(random, 2);
    double[] targets = random.doubles(40).toArray();
    Kernel<Item> opaque = (x, y) -> kernel.apply(y, x);
    assertThat(Svr.with(kernel).tolerance(1e-8).fit(items, targets).predictAll(items))
        .containsExactly(
            Svr.with(opaque).tolerance(1e-8).fit(items, targets).predictAll(items), within(1e-4));
  }

  @Test
  void whereAMapExistsItsDotProductsAreTheKernel() {
    int withMaps = 0;
    for (int seed = 0; seed < 300; seed++) {
      Random random = new Random(31L * seed);
      List<Item> items = items(random, Generated.Shape.NARROW, 6);
      Kernel<Item> kernel = kernel(random, 2);
      if (!Pattern.compile("gaussian|laplacian|chi2|tanimoto|intersection")
          .matcher(kernel.toString())
          .find()) {
        KernelContract.verifyMap(kernel, kernel.featureMap(items), items);
        withMaps++;
      }
    }
    assertThat(withMaps).isGreaterThan(50);
  }

  @Test
  void partsOverTheSameFieldShareOneMatrixOfDotProducts() {
    List<Item> items = items(new Random(1), Generated.Shape.WIDE, 50);
    Kernel<Item> gaussian = Kernels.gaussian(1).on(SIGNED);
    Kernel<Item> four =
        gaussian
            .plus(Kernels.gaussian(2).on(SIGNED))
            .plus(Kernels.polynomial(2, 1, 1).on(SIGNED))
            .times(Kernels.linear().on(SIGNED).normalized());
    double features = 130;
    assertThat(Preparation.gram(gaussian, items, Origin.FREE).traits().cost())
        .isGreaterThan(features);
    assertThat(Preparation.gram(four, items, Origin.FREE).traits().cost()).isLessThan(2 * features);
  }

  @Test
  void aFunctionThatAppearsTwiceIsCalledOnceAPair() {
    AtomicInteger calls = new AtomicInteger();
    Kernel<Integer> least = (x, y) -> 0 * calls.incrementAndGet() + Math.min(x, y);
    List<Integer> numbers = IntStream.rangeClosed(1, 20).boxed().toList();
    double[][] values =
        GramMatrix.against(least.normalized().plus(least.gaussian(1)), numbers).values(numbers);
    assertThat(values[0][3]).isCloseTo(0.5 + Math.exp(-3), within(1e-14));
    assertThat(calls.get()).isLessThan(20 * 20 + 4 * 20);
  }
}
