package org.gramian.data.internal.language;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.gramian.Vector;
import org.gramian.data.Arguments;
import org.gramian.data.Parameter;
import org.gramian.data.internal.encode.Example;
import org.gramian.data.internal.encode.Field;
import org.gramian.data.internal.encode.Preprocessing;
import org.gramian.internal.covariance.Algebra;
import org.gramian.internal.covariance.Covariance;
import org.gramian.internal.covariance.FixedKernel;
import org.gramian.internal.covariance.OfDistance;
import org.gramian.internal.covariance.Profile;
import org.gramian.internal.covariance.RebuiltKernel;
import org.gramian.internal.covariance.Slot;
import org.gramian.internal.dot.FeatureNumbers;
import org.gramian.internal.fold.Fold;
import org.gramian.internal.gram.EvenSample;
import org.gramian.internal.gram.Origin;
import org.gramian.internal.linear.Bands;
import org.gramian.internal.linear.Tiles;
import org.gramian.internal.process.Knob;
import org.gramian.internal.process.Observations;
import org.gramian.internal.process.PeakSearch;
import org.gramian.internal.process.Periodogram;
import org.gramian.internal.text.Numbers;
import org.gramian.kernel.Kernel;

/** A kernel as a function of what its text leaves out, for a Gaussian process to learn. */
public final class OpenKernel {
  private static final int SIZE_SAMPLE = 50;

  private final Preprocessing preprocessing;
  private final List<Example> examples;
  private final Observations rows;
  private final List<Knob> knobs = new ArrayList<>();
  private final OpenNode root;
  private int periods;

  /** Takes the plan as it was written, and its {@link #start} as the data settled it. */
  public OpenKernel(
      KernelPlan written,
      KernelPlan settled,
      Preprocessing preprocessing,
      List<Example> examples,
      Observations rows) {
    this.preprocessing = preprocessing;
    this.examples = examples;
    this.rows = rows;
    this.root = open(TermWeights.opened(written.root()), settled.root(), true);
  }

  /** Returns the plan whose widths from the data are where learning starts. */
  public static KernelPlan start(KernelPlan written) {
    return new KernelPlan(
        written.source(), unscaled(TermWeights.opened(written.root())), written.placed());
  }

  private static Node unscaled(Node node) {
    return ColumnScales.areOpen(node)
        ? node.linear()
        : node.with(node.operands().stream().map(OpenKernel::unscaled).toList());
  }

  public List<Knob> knobs() {
    return Collections.unmodifiableList(knobs);
  }

  /** Returns those terms of a sum whose weights are open. */
  public List<PeakSearch.Term> terms() {
    return root.operands().stream()
        .filter(
            term ->
                root.node().is(Rule.SUM)
                    && term.node().is(Rule.WEIGHT)
                    && term.slot("value").isOpen())
        .map(
            term ->
                new PeakSearch.Term(
                    term.slot("value").index(),
                    term.operands().get(0).all().mapToInt(Slot::index).toArray()))
        .toList();
  }

  /** Adds a parameter, which need not be the kernel's. */
  public Slot open(Knob knob) {
    knobs.add(knob);
    return new Slot(knobs.size() - 1, knob.usual());
  }

  /**
   * Takes whether the node's size is that of the process, as it is not under a rule such as
   * gaussian.
   */
  private OpenNode open(Node written, Node settled, boolean isOuter) {
    if (ColumnScales.areOpen(written)) {
      Field field = preprocessing.fields().get(preprocessing.positionOf(written.field()));
      return new OpenNode(
          written,
          Map.of(),
          Optional.of(ColumnScales.of(field, vectors(written, examples), this::open)),
          List.of());
    }
    Map<String, Slot> slots = new LinkedHashMap<>();
    Arguments usual = settled.arguments();
    for (Parameter parameter : written.arguments().declared()) {
      String name = parameter.name();
      if (written.arguments().has(name) || !isLearned(written, parameter)) {
        continue;
      }
      if (isLeftToScales(written, parameter)) {
        usual = usual.with(name, Double.parseDouble(Numbers.rounded(usual.number(name), 2)));
      } else {
        slots.put(name, open(knob(settled, name, isOuter)));
      }
    }
    boolean passes = isOuter && written.type().isEmpty() && Rule.of(written.name()).isInfix();
    return new OpenNode(
        settled.with(usual),
        slots,
        Optional.empty(),
        IntStream.range(0, written.operands().size())
            .mapToObj(k -> open(written.operands().get(k), settled.operands().get(k), passes))
            .toList());
  }

  /** Whole numbers have no slope, ν takes three values, and σ is another name for γ. */
  private static boolean isLearned(Node node, Parameter parameter) {
    return parameter.usual() instanceof Double usual
        && usual > 0
        && parameter.range().test(usual * 0.99)
        && !Set.of("matern.nu", "gaussian.sigma").contains(node.name() + "." + parameter.name());
  }

  /** A width would only do what all the scales can do together. */
  private static boolean isLeftToScales(Node node, Parameter parameter) {
    return parameter.isSearched() && node.operands().stream().anyMatch(ColumnScales::areOpen);
  }

  private Knob knob(Node settled, String name, boolean isOuter) {
    double usual = settled.arguments().number(name);
    if (settled.is(Rule.WEIGHT) || settled.is(Rule.CONSTANT)) {
      return Knob.weight(
          !isOuter ? 1 : rows.variance() / (settled.is(Rule.WEIGHT) ? size(settled) : 1));
    }
    if (settled.name().equals(VectorTypes.PERIODIC)) {
      return name.equals("period") ? period(settled) : Knob.shape(usual);
    }
    if (settled.name().equals(Rule.RATIONAL_QUADRATIC.word()) && name.equals("alpha")) {
      return Knob.tail(usual);
    }
    boolean isWidth =
        settled.arguments().declared().stream()
            .anyMatch(one -> one.isSearched() && one.name().equals(name));
    return isWidth && name.equals("gamma")
        ? Knob.rate(usual)
        : isWidth && name.equals("length") ? Knob.length(usual) : Knob.shape(usual);
  }

  /** Returns a term's typical value for a row with itself. */
  private double size(Node term) {
    Kernel<Example> kernel = kernel(term);
    double size =
        EvenSample.positions(examples.size(), SIZE_SAMPLE)
            .mapToObj(examples::get)
            .mapToDouble(row -> kernel.apply(row, row))
            .average()
            .orElse(1);
    return size > Double.MIN_NORMAL && Double.isFinite(size) ? size : 1;
  }

  /** Each periodic term begins with another of the likely periods. */
  private Knob period(Node leaf) {
    List<Vector> vectors = vectors(leaf, examples);
    FeatureNumbers used = new FeatureNumbers(vectors);
    double[] times =
        vectors.stream()
            .mapToDouble(vector -> used.count() == 0 ? 0 : vector.get(used.index(0)))
            .toArray();
    DoubleSummaryStatistics range = Arrays.stream(times).summaryStatistics();
    if (range.getMin() == range.getMax()) {
      return Knob.shape(1);
    }
    double[] likely = Periodogram.candidates(times, rows.targets());
    int first = periods++;
    return Knob.period(
        IntStream.range(0, likely.length)
            .mapToDouble(k -> likely[(first + k) % likely.length])
            .toArray(),
        range.getMax() - range.getMin());
  }

  private List<Vector> vectors(Node leaf, List<Example> some) {
    int field = preprocessing.positionOf(leaf.field());
    return some.stream().map(example -> (Vector) example.fields().get(field)).toList();
  }

  private Kernel<Example> kernel(Node node) {
    return KernelPlan.ofPlaced(node).kernel(preprocessing);
  }

  public FittedKernel at(double[] parameters) {
    return KernelPlan.ofPlaced(root.at(parameters)).restore(preprocessing, examples);
  }

  /** Returns its matrix over some of the rows. */
  public Covariance over(int[] some, Tiles pool) {
    return new Matrices(Fold.select(examples, some), pool).of(root, Origin.FIXED);
  }

  /** Joins the parts that have slopes of their own. Equal fixed parts share their values. */
  private final class Matrices {
    private final List<Example> some;
    private final Tiles pool;
    private final Map<List<Object>, Covariance> fixed = new HashMap<>();

    Matrices(List<Example> some, Tiles pool) {
      this.some = some;
      this.pool = pool;
    }

    Covariance of(OpenNode open, Origin origin) {
      if (open.all().findAny().isEmpty()) {
        return fixed(open.node(), origin);
      }
      if (open.scales().isPresent()) {
        return open.scales().get().over(vectors(open.node(), some), origin);
      }
      List<OpenNode> parts = open.operands();
      return switch (open.node().name()) {
        case Node.SUM ->
            parts.stream().map(part -> of(part, origin)).reduce(Algebra::sum).orElseThrow();
        case Node.PRODUCT ->
            parts.stream()
                .map(part -> of(part, Origin.FIXED))
                .reduce(Algebra::product)
                .orElseThrow();
        case Node.WEIGHT -> Algebra.weighted(open.slot("value"), of(parts.get(0), origin));
        case "gaussian" -> ofDistance(open, Profile.GAUSSIAN, "gamma", Slot.fixed(0));
        case "matern" -> ofDistance(open, Profile.MATERN, "length", open.slot("nu"));
        case "rational_quadratic" ->
            ofDistance(open, Profile.RATIONAL_QUADRATIC, "length", open.slot("alpha"));
        case VectorTypes.PERIODIC ->
            ofDistance(open, Profile.PERIODIC, "period", open.slot("length"));
        default ->
            new RebuiltKernel(
                open.all().toList(),
                parameters -> Bands.of(kernel(open.at(parameters)), some, Origin.FIXED, pool));
      };
    }

    private Covariance ofDistance(OpenNode open, Profile profile, String width, Slot shape) {
      return new OfDistance(
          profile,
          open.slot(width),
          shape,
          open.operands().isEmpty()
              ? fixed(open.node().linear(), Origin.FREE)
              : of(open.operands().get(0), Origin.FREE));
    }

    private Covariance fixed(Node node, Origin origin) {
      Kernel<Example> kernel = kernel(node);
      return fixed.computeIfAbsent(
          List.of(kernel, origin), key -> new FixedKernel(Bands.of(kernel, some, origin, pool)));
    }
  }
}
