package org.gramian.kernel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.gramian.kernel.TreeKernels.partialTree;
import static org.gramian.kernel.TreeKernels.subsetTree;
import static org.gramian.kernel.TreeKernels.subtree;

import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gramian.Structures;
import org.gramian.Tree;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TreeKernelsTest {
  private static final Tree DOG = Tree.parse("(S (NP (D a) (N dog)) (VP (V runs)))");
  private static final Tree CAT = Tree.parse("(S(NP(D(a))(N(cat)))(VP(V(runs))))");
  private static final double LAMBDA = 0.6;
  private static final double MU = 0.7;

  private static List<Tree> trees() {
    Random random = new Random(1);
    return Stream.generate(() -> Structures.tree(random, 3)).limit(30).toList();
  }

  private static Stream<Tree> nodes(Tree tree) {
    return Stream.concat(Stream.of(tree), tree.children().stream().flatMap(TreeKernelsTest::nodes));
  }

  private static ToDoubleBiFunction<Tree, Tree> overNodes(ToDoubleBiFunction<Tree, Tree> delta) {
    return (x, y) ->
        nodes(x).mapToDouble(a -> nodes(y).mapToDouble(b -> delta.applyAsDouble(a, b)).sum()).sum();
  }

  private static List<String> production(Tree node) {
    return Stream.concat(Stream.of(node), node.children().stream()).map(Tree::label).toList();
  }

  private static double subsetDelta(Tree a, Tree b) {
    if (a.children().isEmpty() || !production(a).equals(production(b))) {
      return 0;
    }
    return IntStream.range(0, a.children().size())
        .mapToDouble(j -> 1 + subsetDelta(a.children().get(j), b.children().get(j)))
        .reduce(LAMBDA, (p, q) -> p * q);
  }

  private static double partialDelta(Tree a, Tree b) {
    if (!a.label().equals(b.label())) {
      return 0;
    }
    double sum = LAMBDA * LAMBDA;
    for (int[] first : placeLists(a)) {
      for (int[] second : placeLists(b)) {
        int length = first.length;
        if (second.length == length) {
          int skipped =
              first[length - 1] - first[0] + second[length - 1] - second[0] - 2 * (length - 1);
          sum +=
              IntStream.range(0, length)
                  .mapToDouble(
                      t -> partialDelta(a.children().get(first[t]), b.children().get(second[t])))
                  .reduce(Math.pow(LAMBDA, skipped), (p, q) -> p * q);
        }
      }
    }
    return MU * sum;
  }

  private static List<int[]> placeLists(Tree node) {
    return IntStream.range(1, 1 << node.children().size())
        .mapToObj(places -> BitSet.valueOf(new long[] {places}).stream().toArray())
        .toList();
  }

  @ParameterizedTest
  @CsvSource({
    "1, 24, 15, 6, 3, 61, 44",
    "0.4, 3.657216, 2.89344, 1.428096, 0.96, 0.864570531119, 0.758904439439"
  })
  void workedValues(double decay, double a, double b, double c, double d, double e, double f) {
    double[] values =
        Stream.of(subsetTree(decay, false), subtree(decay), partialTree(decay, decay))
            .flatMapToDouble(
                kernel -> DoubleStream.of(kernel.apply(DOG, DOG), kernel.apply(DOG, CAT)))
            .toArray();
    assertThat(values).containsExactly(new double[] {a, b, c, d, e, f}, within(1e-11));
  }

  @Test
  void theSubtreeKernelMatchesWholeSubtrees() {
    Definition.verifyWithFeatures(
        subtree(LAMBDA),
        overNodes(
            (a, b) ->
                a.toString().equals(b.toString()) && a.nodes() > 1
                    ? Math.pow(LAMBDA, (double) nodes(a).filter(node -> node.nodes() > 1).count())
                    : 0),
        trees());
    assertThat(subtree(1).featureMap(List.of()).features(DOG)).containsKey("NP(D(a),N(dog))");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void theSubsetTreeKernelMatchesProductions(boolean leaves) {
    Definition.verify(
        subsetTree(LAMBDA, leaves),
        overNodes((a, b) -> leaves && a.nodes() == 1 && a.equals(b) ? LAMBDA : subsetDelta(a, b)),
        trees());
  }

  @Test
  void thePartialTreeKernelMatchesSubsequencesOfChildren() {
    Definition.verify(partialTree(LAMBDA, MU), overNodes(TreeKernelsTest::partialDelta), trees());
  }

  @Test
  void depthNeedsNoStack() {
    int depth = 100_000;
    String text =
        IntStream.range(0, depth).mapToObj(level -> "(n" + level).collect(Collectors.joining())
            + ")".repeat(depth);
    Tree chain = Tree.parse(text);
    assertThat(chain.equals(Tree.parse(text))).isTrue();
    assertThat(chain.toString().equals(text)).isTrue();
    assertThat(subtree(1).apply(chain, chain)).isEqualTo(depth - 1);
    assertThat(subsetTree(1, false).apply(chain, chain)).isEqualTo(depth * (depth - 1.0) / 2);
    assertThat(partialTree(1, 1).apply(chain, chain)).isEqualTo(depth * (depth + 1.0) / 2);
  }

  @Test
  void aRepeatedSubtreeIsMatchedOnce() {
    // Node by node this would be a trillion pairs.
    Tree tree = Tree.of("x");
    for (int level = 0; level < 19; level++) {
      tree = Tree.of("x", tree, tree);
    }
    assertThat(subsetTree(0.01, true).apply(tree, tree)).isGreaterThan(0.01 * (1L << 38));
    Tree full = tree;
    assertThatThrownBy(() -> subsetTree(1, false).apply(full, full))
        .hasMessageContaining("Lower lambda");
  }

  @ParameterizedTest
  @CsvSource({
    "'S a', 1, must start",
    "'(S (NP a)', 1, never closed",
    "'(S a))', 6, has ended",
    "'(S a) (S b)', 7, has ended",
    "'', 1, must start"
  })
  void aMalformedTreeIsRefusedAtItsMistake(String text, int position, String cause) {
    assertThatThrownBy(() -> Tree.parse(text))
        .hasMessageStartingWith("at character " + position + ",")
        .hasMessageContaining(cause);
  }
}
