package org.gramian.data.internal.language;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gramian.data.Arguments;
import org.gramian.data.ColumnType;
import org.gramian.data.Parameter;
import org.gramian.data.internal.encode.Example;
import org.gramian.data.internal.encode.Field;
import org.gramian.data.internal.encode.GraphField;
import org.gramian.data.internal.encode.Preprocessing;
import org.gramian.data.internal.table.Names;
import org.gramian.kernel.Kernel;
import org.jspecify.annotations.Nullable;

/**
 * A kernel's tree, from its text to the columns and the rows that settle it.
 *
 * @param placed whether its leaves have their columns
 */
public record KernelPlan(KernelText source, Node root, boolean placed) {

  /** Parses the text, and reports every mistake that can be seen without data. */
  public static KernelPlan parse(String text) {
    KernelText source = new KernelText(text);
    KernelPlan plan = new KernelPlan(source, Parser.parse(source), false);
    new Binding(source, field -> 0, List.of(), List.of(), Optional.empty(), List.of())
        .bind(plan.root);
    if (plan.fields().size() > 1 && plan.uses(Field.Kind.MATRIX)) {
      throw source.error(
          0, "a kernel matrix has no columns for other kernels to read. Use precomputed() alone.");
    }
    return plan;
  }

  static KernelPlan of(Node root) {
    return new KernelPlan(new KernelText(root.toString()), root, false);
  }

  /** Takes a tree whose leaves have their columns. */
  public static KernelPlan ofPlaced(Node root) {
    return new KernelPlan(new KernelText(root.toString()), root, true);
  }

  /** Returns a single kernel with those of these arguments that it has. */
  public static KernelPlan of(String name, Map<String, Object> arguments) {
    Node bare = parse(name).root;
    return of(bare.with(new Arguments(bare.arguments().declared(), arguments)));
  }

  public boolean uses(Field.Kind kind) {
    return root.leaves().anyMatch(leaf -> leaf.field().kind() == kind);
  }

  /**
   * Says whether it is meant to read a column that looks like an id: one that it names, or one that
   * its kernel on structures would lack.
   */
  public boolean wants(String column, Set<ColumnType> others) {
    return root.all()
            .flatMap(node -> node.site().brackets().stream())
            .flatMap(List::stream)
            .anyMatch(pattern -> Names.folded(pattern.text()).equals(Names.folded(column)))
        || others.isEmpty()
        || (root.leaves().anyMatch(leaf -> leaf.field().kind().isStructure())
            && others.stream().noneMatch(type -> Field.Kind.of(type).isStructure()));
  }

  public boolean learnsWeights() {
    return root.is(Rule.MKL);
  }

  /** Says whether it has a metric whose numbers are left to the data. */
  public boolean learnsMetric() {
    return root.all().anyMatch(MetricType::isOpen);
  }

  /** Says whether any part of it has a γ that is a width. */
  public boolean hasWidth() {
    return root.all()
        .flatMap(node -> node.arguments().declared().stream())
        .anyMatch(one -> one.isSearched() && one.name().equals("gamma"));
  }

  /** Returns the plan in which each leaf has chosen its columns from these, by their types. */
  public KernelPlan over(List<String> columns, Function<String, ColumnType> types) {
    return placed
        ? this
        : new KernelPlan(
            source, new ColumnChoice(source, types).resolve(root, Scope.of(columns)), true);
  }

  /** Returns each field that the kernel reads, once. */
  public List<Field.Spec> fields() {
    return root.leaves().map(Node::field).distinct().toList();
  }

  /** Returns each column that the kernel reads, once. */
  public List<String> columns() {
    return fields().stream().flatMap(field -> field.columns().stream()).distinct().toList();
  }

  /** Returns the terms that it is the sum of, each with its weight. */
  public List<Node> terms() {
    return terms(root).toList();
  }

  private static Stream<Node> terms(Node node) {
    Stream<Node> parts = node.operands().stream().flatMap(KernelPlan::terms);
    return node.is(Rule.SUM)
        ? parts
        : node.is(Rule.WEIGHT)
            ? parts.map(part -> part.times(node.arguments().number("value")))
            : Stream.of(node);
  }

  /** Returns the sum of some terms whose leaves have their columns. */
  public static KernelPlan ofTerms(List<Node> terms) {
    return ofPlaced(Node.of(Rule.SUM, terms));
  }

  public List<Node> leavesOf(String name) {
    return root.leaves().filter(leaf -> leaf.name().equals(name)).toList();
  }

  /** Returns what it reads of a field of graphs, beyond their nodes' labels and their shape. */
  public GraphField.Needs needs(Field.Spec field) {
    List<Node> leaves = root.leaves().filter(leaf -> leaf.field().equals(field)).toList();
    return new GraphField.Needs(
        leaves.stream().anyMatch(leaf -> GraphTypes.reads(leaf, GraphTypes::takesEdgeLabels)),
        leaves.stream()
            .anyMatch(
                leaf -> GraphTypes.reads(leaf, node -> node.name().equals(GraphTypes.ATTRIBUTES))),
        leaves.stream()
            .flatMap(Node::all)
            .anyMatch(node -> node.name().equals(GraphTypes.ATTRIBUTES)));
  }

  /** Says whether all its kernels on graphs leave out counter-ions. */
  public boolean desalts() {
    return root.leaves()
        .filter(leaf -> leaf.field().kind() == Field.Kind.GRAPH)
        .allMatch(GraphTypes::desalts);
  }

  /** Returns the most letters that any of its kernels on sequences takes as one window, or zero. */
  public int longestWindow() {
    return root.leaves().mapToInt(SequenceTypes::window).max().orElse(0);
  }

  /** Says whether all its kernels take a sequence and its reverse complement for the same. */
  public boolean readsBothStrands() {
    return root.leaves().allMatch(leaf -> Alphabets.hasBothStrands(leaf.arguments()));
  }

  /**
   * Settles the parameters that were left to the data, for examples that this preprocessing made.
   */
  public FittedKernel fit(
      Preprocessing preprocessing, List<Example> training, Optional<MetricTeacher> teacher) {
    return new Binding(
            source, preprocessing::positionOf, preprocessing.fields(), training, teacher, training)
        .bind(root);
  }

  /**
   * Builds a kernel that has been settled. A leaf that has no columns yet takes all that it sees.
   */
  public FittedKernel restore(Preprocessing preprocessing, List<Example> support) {
    return new Binding(
            source,
            preprocessing::positionOf,
            preprocessing.fields(),
            List.of(),
            Optional.empty(),
            support)
        .bind(placed ? root : ColumnChoice.literally(root, Scope.of(preprocessing.columns())));
  }

  /** Builds it for its values alone, without checks of new rows. */
  public Kernel<Example> kernel(Preprocessing preprocessing) {
    return restore(preprocessing, List.of()).given();
  }

  /** Returns the sum of the kernels in an mkl, each times its factor, without those of zero. */
  public KernelPlan weighted(double[] factors) {
    return changed(
        Node.of(
            Rule.SUM,
            IntStream.range(0, factors.length)
                .filter(m -> factors[m] > 0)
                .mapToObj(m -> root.operands().get(m).times(factors[m]))
                .toList()));
  }

  /** Returns an mkl with just one of its kernels. */
  public KernelPlan alone(int part) {
    return changed(root.with(List.of(root.operands().get(part))));
  }

  /** Says whether it leaves out any parameter that a search varies. */
  public boolean isOpen() {
    return root.all().anyMatch(node -> !open(node).isEmpty());
  }

  private static List<String> open(Node node) {
    return node.arguments().declared().stream()
        .filter(one -> one.isSearched() && !node.arguments().has(one.name()))
        .map(Parameter::name)
        .toList();
  }

  /** Gives each such parameter 2 to this power times the value that it was settled at. */
  public KernelPlan scaled(KernelPlan settled, int power) {
    return isOpen() ? changed(scaled(root, settled.root, power)) : this;
  }

  private static Node scaled(Node node, Node settled, int power) {
    Arguments given = node.arguments();
    for (String name : open(node)) {
      // A power of two is easier to read, and says next to nothing of any held-out rows.
      given =
          given.with(
              name,
              Math.scalb(
                  1.0, Math.getExponent(settled.arguments().number(name) * Math.sqrt(2)) + power));
    }
    return node.with(given)
        .with(
            IntStream.range(0, node.operands().size())
                .mapToObj(k -> scaled(node.operands().get(k), settled.operands().get(k), power))
                .toList());
  }

  private KernelPlan changed(Node other) {
    return new KernelPlan(new KernelText(other.toString()), other, placed);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof KernelPlan plan && root.equals(plan.root);
  }

  @Override
  public int hashCode() {
    return root.hashCode();
  }

  /** Returns the text as it was written, or that of a changed tree. */
  @Override
  public String toString() {
    return source.text();
  }
}
