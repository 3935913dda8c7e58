package org.gramian.internal.tree;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.gramian.InputException;
import org.gramian.Tree;
import org.gramian.internal.arithmetic.Arithmetic;
import org.gramian.internal.count.Lexicon;
import org.gramian.internal.gram.EncodedGram;
import org.gramian.internal.gram.Panel;
import org.gramian.internal.gram.Traits;

/** The matrix of a {@link Fragments} kernel. A subtree that columns share is matched once. */
public final class FragmentGram implements EncodedGram<Tree, Grouped> {
  /** The wider a panel, the more subtrees its trees share. */
  private static final int PANEL = 2048;

  private final Fragments fragments;
  private final Lexicon lexicon = new Lexicon();
  private final List<Row<Grouped>> rows = new ArrayList<>();
  private final Traits traits;

  public FragmentGram(Fragments fragments, List<Tree> trees) {
    this.fragments = fragments;
    trees.forEach(tree -> rows.add(rowOf(tree, lexicon)));
    int[] members = new int[lexicon.size()];
    rows.forEach(row -> Arrays.stream(row.encoding().groups()).forEach(group -> members[group]++));
    double matchesPerPair =
        Arrays.stream(members)
            .mapToDouble(count -> (double) count / rows.size())
            .map(share -> share * share)
            .sum();
    this.traits =
        new Traits(
            fragments.cost() * (1 + matchesPerPair),
            PANEL,
            1,
            Traits.inFloatRange(largestDiagonal()));
  }

  /** Returns the kernel's value for one pair. */
  public static double between(Fragments fragments, Tree x, Tree y) {
    Lexicon lexicon = new Lexicon();
    return between(fragments, Grouped.of(x, fragments, lexicon), Grouped.of(y, fragments, lexicon));
  }

  private static double between(Fragments fragments, Grouped x, Grouped y) {
    double[] sum = new double[1];
    Matching.addValues(fragments, x, new Forest(List.of(y)), sum);
    if (!Double.isFinite(sum[0])) {
      throw new InputException(
          "a tree has so many fragments that the kernel's value is beyond what a double can hold. Lower lambda or mu.");
    }
    return sum[0];
  }

  private Row<Grouped> rowOf(Tree tree, Lexicon numbering) {
    Grouped grouped = Grouped.of(tree, fragments, numbering);
    return new Row<>(grouped, between(fragments, grouped, grouped));
  }

  @Override
  public List<Row<Grouped>> rows() {
    return rows;
  }

  @Override
  public Traits traits() {
    return traits;
  }

  @Override
  public Row<Grouped> encode(Tree tree) {
    return rowOf(tree, lexicon.extension());
  }

  @Override
  public <A> Panel<Row<Grouped>, A> pack(List<Row<Grouped>> columns, Arithmetic<A> arithmetic) {
    Forest forest = new Forest(columns.stream().map(row -> row.encoding()).toList());
    return Panel.ofSums(
        columns.size(),
        arithmetic,
        (row, sums) -> Matching.addValues(fragments, row.encoding(), forest, sums));
  }
}
