package org.gramian.internal.formula;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gramian.internal.arithmetic.Arithmetic;
import org.gramian.internal.gram.Gram;
import org.gramian.internal.gram.Repeats;
import org.gramian.internal.gram.SparseRows;
import org.gramian.internal.gram.Tiler;
import org.gramian.internal.gram.Traits;

/** The Gram matrix that a formula makes of its bases. */
final class FormulaGram<T> implements Gram<T> {
  private static final int WIDTH_WITHOUT_BASES = 256;

  private final Formula formula;
  private final Preparation<T> bases;
  private final int[] used;
  private final double[] diagonal;
  private final Traits traits;
  private final boolean lessCancellation;

  FormulaGram(Formula formula, Preparation<T> bases, boolean lessCancellation) {
    this.lessCancellation = lessCancellation;
    this.formula = formula;
    this.bases = bases;
    this.used = uses(formula).distinct().toArray();
    this.diagonal = bases.selves(formula).toArray();
    List<Traits> ofBases = Arrays.stream(used).mapToObj(base -> bases.gram(base).traits()).toList();
    this.traits =
        new Traits(
            ofBases.stream().mapToDouble(Traits::cost).sum()
                + steps(formula).mapToDouble(Formula::cost).sum(),
            ofBases.stream().mapToInt(Traits::panelWidth).min().orElse(WIDTH_WITHOUT_BASES),
            formula.roundingGrowth(bases),
            steps(formula).allMatch(step -> step.fitsFloat(bases)));
  }

  /** Returns the formula and all below it, in the order in which their evaluation begins. */
  private static Stream<Formula> steps(Formula formula) {
    return Stream.concat(
        Stream.of(formula), formula.operands().stream().flatMap(FormulaGram::steps));
  }

  /** Returns the number of a base for each time that it is used. */
  static IntStream uses(Formula formula) {
    return steps(formula).filter(Base.class::isInstance).mapToInt(step -> ((Base) step).index());
  }

  @Override
  public int size() {
    return diagonal.length;
  }

  @Override
  public double diagonal(int example) {
    return diagonal[example];
  }

  @Override
  public Traits traits() {
    return traits;
  }

  @Override
  public int[] firstEqual() {
    return Arrays.stream(used)
        .mapToObj(base -> bases.gram(base).firstEqual())
        .reduce(Repeats::inBoth)
        .orElseGet(Gram.super::firstEqual);
  }

  @Override
  public Optional<SparseRows> features() {
    return formula
        .terms()
        .flatMap(
            terms ->
                terms.stream()
                    .map(this::features)
                    .reduce((some, more) -> some.flatMap(rows -> more.flatMap(rows::beside)))
                    .flatMap(all -> all));
  }

  private Optional<SparseRows> features(Term term) {
    Optional<SparseRows> ofBase =
        term.base() == Term.ONE
            ? Optional.of(SparseRows.ones(size()))
            : bases.gram(term.base()).features();
    return ofBase
        .filter(rows -> term.weight() >= 0)
        .map(
            rows -> {
              double[] scales = bases.values(used, term.scale());
              return rows.scaled(row -> Math.sqrt(term.weight()) * scales[row]);
            });
  }

  @Override
  public boolean gainsFromFloat() {
    return Arrays.stream(used).anyMatch(base -> bases.gram(base).gainsFromFloat());
  }

  @Override
  public double shift(int example) {
    return formula.shift(bases, example);
  }

  @Override
  public <A> Tiler<T, ?, A> tiler(Arithmetic<A> arithmetic) {
    List<FormulaTiler.Input<T, ?, A>> inputs = new ArrayList<>();
    for (int base : used) {
      Gram<T> gram = bases.gram(base);
      Tiler<T, ?, A> tiler =
          lessCancellation && givesOnlyDistances(base)
              ? gram.distanceTiler(arithmetic)
              : gram.tiler(arithmetic);
      inputs.add(new FormulaTiler.Input<>(base, tiler));
    }
    return new FormulaTiler<>(formula, inputs, baseInPlace(), arithmetic, traits.panelWidth());
  }

  @Override
  public Gram<T> withLessCancellation() {
    return new FormulaGram<>(formula, bases, true);
  }

  private boolean givesOnlyDistances(int index) {
    Base base = new Base(index);
    return steps(formula)
        .filter(step -> step.operands().contains(base))
        .allMatch(RadialFormula.class::isInstance);
  }

  /**
   * Returns the base that may be computed straight into the caller's tile, or -1: the one that is
   * read before anything is written there, if nothing reads it later.
   */
  private int baseInPlace() {
    Formula first =
        steps(formula).filter(step -> step.operands().isEmpty()).findFirst().orElseThrow();
    return first instanceof Base base
            && uses(formula).filter(use -> use == base.index()).count() == 1
        ? base.index()
        : -1;
  }
}
