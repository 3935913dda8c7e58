package org.gramian.data.internal.explain;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.gramian.data.ColumnType;
import org.gramian.data.internal.encode.ColumnsField;
import org.gramian.data.internal.encode.Example;
import org.gramian.data.internal.encode.Field;
import org.gramian.data.internal.encode.Preprocessing;
import org.gramian.data.internal.encode.StructureField;
import org.gramian.data.internal.language.KernelPlan;
import org.gramian.data.internal.language.Node;
import org.gramian.data.internal.store.ModelParts;
import org.gramian.data.internal.store.Provenance;
import org.gramian.internal.arithmetic.Dense;
import org.gramian.internal.fold.Fold;
import org.gramian.internal.gram.Origin;
import org.gramian.internal.linear.Bands;
import org.gramian.internal.linear.Tiles;
import org.gramian.internal.run.Lazy;
import org.gramian.internal.run.Workers;
import org.gramian.internal.solver.Shuffle;
import org.gramian.internal.text.Text;
import org.gramian.kernel.GramMatrix;

/**
 * Shares out the terms of a model that read numbers or categories among their columns, by Shapley
 * values against training rows. It is for one thread at a time.
 */
public final class ColumnReasons {
  /** The steps that one row may take, which come to some milliseconds. */
  private static final double BUDGET = 1.2e7;

  /** Taking every mixture is worth this many times as much. */
  private static final double EXACT_PREMIUM = 8;

  private static final int MOST_ENUMERATED = 10;

  /** The steps of a kernel value, and of making a mixture. */
  private static final double VALUE_STEPS = 6;

  private static final double MIXTURE_STEPS = 1200;

  private static final int LEAST_BACKGROUND = 64;
  private static final int MOST_WALKS = 2000;

  private final List<Example> support;
  private final Columns columns;
  private final String part;
  private final List<Example> background;
  private final List<ProductShapley> products;
  private final Optional<Rest> rest;
  private final double work;
  private final Lazy<double[]> meanValues;

  /** The terms that are no products over columns. */
  private record Rest(Bands<Example, ?> bands, MixingShapley shapley) {}

  /**
   * One column's Shapley value.
   *
   * @param error the standard error, which is zero unless it is sampled
   */
  public record Reason(String column, double value, double error) {}

  private ColumnReasons(ModelParts model, List<Node> terms, List<Example> kept) {
    this.support = model.expansion().support();
    KernelPlan plan = KernelPlan.ofTerms(terms);
    this.columns = new Columns(model.preprocessing(), plan.columns());
    Factoring factoring = new Factoring(model.preprocessing(), columns, columns.blank(kept.get(0)));
    List<Factoring.Product> factored = new ArrayList<>();
    List<Node> others = new ArrayList<>();
    terms.forEach(
        term -> factoring.of(term).ifPresentOrElse(factored::addAll, () -> others.add(term)));
    this.part = Text.abridged(factoring.kernel(plan.root()));
    factored.removeIf(product -> product.factors().isEmpty());

    double ofMixture = MIXTURE_STEPS + VALUE_STEPS * support.size();
    boolean isExact =
        columns.count() <= MOST_ENUMERATED
            && MixingShapley.mixtures(columns.count(), true)
                    * ofMixture
                    * Math.min(kept.size(), LEAST_BACKGROUND)
                <= EXACT_PREMIUM * BUDGET;
    double ofRest =
        others.isEmpty() ? 0 : MixingShapley.mixtures(columns.count(), isExact) * ofMixture;
    double ofProducts = support.size() * factored.stream().mapToDouble(ProductShapley::work).sum();
    double affordable = BUDGET / (ofProducts + ofRest / (isExact ? EXACT_PREMIUM : 1));
    this.background =
        kept.subList(0, (int) Math.min(kept.size(), Math.max(LEAST_BACKGROUND, affordable)));
    int walks =
        isExact ? 1 : (int) Math.max(1, Math.min(MOST_WALKS, affordable) / background.size());
    this.work = background.size() * (ofProducts + walks * ofRest);

    Tiles pool = new Tiles();
    this.products =
        factored.stream()
            .map(product -> new ProductShapley(product, support, background, pool))
            .toList();
    this.rest =
        Optional.of(others)
            .filter(some -> !some.isEmpty())
            .map(
                some ->
                    new Rest(
                        Bands.of(
                            factoring.kernel(KernelPlan.ofTerms(some).root()),
                            support,
                            Origin.FIXED,
                            pool),
                        new MixingShapley(columns, background, isExact, walks)));
    this.meanValues =
        new Lazy<>(
            () -> {
              double[] means = new double[support.size()];
              GramMatrix.against(factoring.kernel(plan.root()), support)
                  .forEachRow(
                      background, row -> Dense.addMultiple(1.0 / background.size(), row, means));
              return means;
            });
  }

  /** Returns nothing if no term is shared out so. */
  public static Optional<ColumnReasons> of(ModelParts model) {
    List<Node> terms = terms(model, true);
    return terms.isEmpty() || KernelPlan.ofTerms(terms).columns().isEmpty()
        ? Optional.empty()
        : Optional.of(new ColumnReasons(model, terms, kept(model)));
  }

  /**
   * Returns the terms that are shared out by column, or the others. Letters and nodes are finer
   * than columns.
   */
  static List<Node> terms(ModelParts model, boolean byColumn) {
    Preprocessing all = model.preprocessing();
    boolean hasRows = all.readsCells() && !kept(model).isEmpty();
    return model.fitted().plan().terms().stream()
        .filter(
            term -> {
              List<Field> fields =
                  KernelPlan.ofPlaced(term).fields().stream()
                      .map(spec -> all.fields().get(all.positionOf(spec)).bare())
                      .toList();
              return byColumn
                  == (hasRows
                      && (fields.isEmpty()
                          || fields.stream().anyMatch(ColumnsField.class::isInstance))
                      && fields.stream().noneMatch(ColumnReasons::hasPlaces));
            })
        .toList();
  }

  private static boolean hasPlaces(Field field) {
    return field instanceof StructureField structure
        && structure.type() != ColumnType.TEXT
        && structure.type() != ColumnType.TREE;
  }

  /**
   * A model of format 1 kept no rows but its support vectors, and those of a linear perceptron are
   * no rows.
   */
  private static List<Example> kept(ModelParts model) {
    List<Example> support = model.expansion().support();
    Provenance provenance = model.provenance();
    return support.isEmpty()
        ? List.of()
        : !provenance.background().isEmpty()
            ? provenance.background()
            : Fold.select(support, Shuffle.drawn(provenance.supportNames().size(), support.size()));
  }

  /** Returns the text of the terms. */
  public String part() {
    return part;
  }

  /** Returns how many training rows a row is compared with. */
  public int background() {
    return background.size();
  }

  public boolean isSampled() {
    return rest.filter(own -> !own.shapley.isExact()).isPresent();
  }

  /** Returns how many rows take about as long as so many would within the budget. */
  public int affordable(int rows) {
    return (int) Math.min(rows, rows * BUDGET / work);
  }

  /**
   * Returns the mean of the terms over those training rows, from which the reasons lead to a row's
   * own value.
   */
  public double baseline(double[] coefficients) {
    return Dense.dot(coefficients, meanValues.get());
  }

  /** Takes each row's own coefficients. */
  public List<List<Reason>> of(List<Example> rows, List<double[]> coefficients, int threads) {
    List<Shares> shares = rows.stream().map(row -> new Shares(columns.count())).toList();
    try (Workers workers = new Workers(threads)) {
      for (int from = 0; from < rows.size(); from += Tiles.SIDE) {
        int to = Math.min(rows.size(), from + Tiles.SIDE);
        for (ProductShapley product : products) {
          product.add(
              rows.subList(from, to),
              coefficients.subList(from, to),
              shares.subList(from, to),
              workers);
        }
      }
      rest.ifPresent(
          own ->
              workers.forEach(
                  rows.size(),
                  row ->
                      shares
                          .get(row)
                          .add(
                              own.shapley.of(
                                  rows.get(row),
                                  mixtures -> own.bands.times(mixtures, coefficients.get(row))))));
    }
    return shares.stream()
        .map(
            own ->
                IntStream.range(0, columns.count())
                    .mapToObj(
                        c ->
                            new Reason(
                                columns.names().get(c),
                                own.values()[c],
                                Math.sqrt(own.variances()[c])))
                    .toList())
        .toList();
  }
}
