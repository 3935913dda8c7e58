package org.gramian.data.internal.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.gramian.Graph;
import org.gramian.data.Role;
import org.gramian.data.internal.cell.Bases;
import org.gramian.data.internal.encode.Example;
import org.gramian.data.internal.encode.Preprocessing;
import org.gramian.data.internal.encode.StructureField;
import org.gramian.data.internal.explain.Breakdown;
import org.gramian.data.internal.explain.ClassFunction;
import org.gramian.data.internal.io.Remarks;
import org.gramian.data.internal.store.ModelParts;
import org.gramian.data.internal.table.Header;
import org.gramian.data.internal.table.Row;
import org.gramian.internal.text.Numbers;
import org.gramian.internal.text.Text;

/** Some rows' molecules or bases, with what each atom or base adds to the score. */
final class StructureFigures {
  private static final int MOLECULES = 8;
  private static final int SEQUENCES = 4;

  private final Findings findings;
  private final ClassFunction function;
  private final Breakdown breakdown;
  private final int field;

  /**
   * One row.
   *
   * @param shares by atom or base
   */
  record Shown<S>(String title, S structure, double[] shares) {}

  private StructureFigures(Findings findings, ClassFunction function, int field) {
    this.findings = findings;
    this.function = function;
    this.breakdown = new Breakdown(findings.model());
    this.field = field;
  }

  /**
   * Draws for a model with one score and one column of structures, whose places the shares must
   * then be.
   */
  static List<Html> of(Findings findings) {
    ModelParts model = findings.model();
    List<StructureField> structures = model.preprocessing().structures();
    List<ClassFunction> functions = ClassFunction.of(model);
    if (structures.size() != 1 || functions.size() != 1) {
      return List.of();
    }
    int field = model.preprocessing().positionOf(structures.get(0).spec());
    return switch (structures.get(0).type()) {
      case MOLECULE -> new StructureFigures(findings, functions.get(0), field).molecules();
      case SEQUENCE -> new StructureFigures(findings, functions.get(0), field).logos();
      default -> List.of();
    };
  }

  private String score() {
    return function.label().isEmpty()
        ? "the prediction"
        : "the score for " + Text.quoted(function.label());
  }

  private List<Html> molecules() {
    List<Integer> ranked = ranked();
    // From the highest to the lowest, at even steps.
    int count = Math.min(MOLECULES, ranked.size());
    List<Integer> rows =
        IntStream.range(0, count)
            .mapToObj(k -> ranked.get((int) ((2L * k + 1) * ranked.size() / (2L * count))))
            .toList();
    List<Shown<Graph>> shown =
        shown(rows, Graph.class, Graph::nodes).stream()
            .filter(one -> one.structure.nodes() <= MoleculePicture.MOST_ATOMS)
            .toList();
    return figure(
        "Atoms",
        "Rows from high scores to low ones. Blue atoms raise "
            + score()
            + " and orange ones lower it; the strongest shade stands for "
            + Numbers.rounded(largest(shown), 3)
            + ".",
        "molecules",
        shown,
        one -> MoleculePicture.of(one.structure, one.shares, largest(shown)));
  }

  private List<Html> logos() {
    List<Shown<String>> shown =
        shown(
                ranked().stream().limit(SEQUENCES).toList(),
                String.class,
                own -> own.codePointCount(0, own.length()))
            .stream()
            .filter(one -> Bases.areIn(List.of(one.structure)))
            .toList();
    return figure(
        "Bases",
        "The rows with the highest scores, each around its strongest stretch. A base's height is what it adds to "
            + score()
            + ", or below the line what it takes away; the tallest stands for "
            + Numbers.rounded(largest(shown), 3)
            + ".",
        "logos",
        shown,
        one -> Logo.of(one.structure, one.shares, largest(shown)));
  }

  private static <S> double largest(List<Shown<S>> shown) {
    return shown.stream()
        .flatMapToDouble(one -> Arrays.stream(one.shares))
        .map(Math::abs)
        .max()
        .orElse(0);
  }

  private static <S> List<Html> figure(
      String title,
      String caption,
      String style,
      List<Shown<S>> shown,
      Function<Shown<S>, Html> picture) {
    if (largest(shown) == 0) {
      return List.of();
    }
    List<Html> items =
        shown.stream()
            .map(one -> Html.tag("li").of(picture.apply(one), Html.tag("small").saying(one.title)))
            .toList();
    return List.of(
        Html.tag("div", "class", "wide")
            .of(Html.figure(title, caption, Html.tag("ul", "class", style).of(items))));
  }

  private double score(int row) {
    return findings.data().answers().get(row).score(function.label());
  }

  private List<Integer> ranked() {
    return IntStream.range(0, findings.data().rows().size())
        .boxed()
        .sorted(Comparator.comparingDouble(row -> -score(row)))
        .toList();
  }

  private <S> List<Shown<S>> shown(List<Integer> rows, Class<S> type, ToIntFunction<S> size) {
    Header header = findings.data().header();
    Preprocessing.Encoder encoder = findings.model().preprocessing().in(header);
    Optional<String> id =
        findings.model().columns().id().flatMap(header::spelling).or(() -> header.own(Role.ID));
    List<Shown<S>> shown = new ArrayList<>();
    for (int position : rows) {
      Row row = findings.data().rows().get(position);
      Example example = encoder.encode(row, new Remarks());
      S structure = type.cast(example.fields().get(field));
      double[] shares = new double[size.applyAsInt(structure)];
      breakdown.others(example, function).stream()
          .filter(share -> share.place() >= 0)
          .forEach(share -> shares[share.place()] += share.value());
      String name =
          id.map(column -> Text.abridged(row.text(header.find(column))) + ", row ").orElse("Row ")
              + row.recordNumber();
      shown.add(new Shown<>(name + ": " + Numbers.rounded(score(position), 3), structure, shares));
    }
    return shown;
  }
}
