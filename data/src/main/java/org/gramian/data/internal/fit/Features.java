package org.gramian.data.internal.fit;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gramian.InputException;
import org.gramian.Listener;
import org.gramian.Message;
import org.gramian.Vector;
import org.gramian.data.ColumnType;
import org.gramian.data.Scaling;
import org.gramian.data.internal.encode.Bounds;
import org.gramian.data.internal.encode.Example;
import org.gramian.data.internal.encode.Field;
import org.gramian.data.internal.encode.NumberRule;
import org.gramian.data.internal.encode.NumberRule.Wild;
import org.gramian.data.internal.encode.Ordinary;
import org.gramian.data.internal.encode.Preprocessing;
import org.gramian.data.internal.encode.Scale;
import org.gramian.data.internal.encode.StructureField;
import org.gramian.data.internal.encode.Tallies;
import org.gramian.data.internal.io.Remarks;
import org.gramian.data.internal.language.DefaultKernel;
import org.gramian.data.internal.language.FittedKernel;
import org.gramian.data.internal.language.KernelPlan;
import org.gramian.data.internal.language.MetricTeacher;
import org.gramian.data.internal.language.Node;
import org.gramian.data.internal.language.OpenKernel;
import org.gramian.data.internal.schema.ColumnRef;
import org.gramian.data.internal.schema.DigitDates;
import org.gramian.data.internal.schema.Schema;
import org.gramian.data.internal.schema.Target;
import org.gramian.data.internal.table.Header;
import org.gramian.data.internal.table.Row;
import org.gramian.internal.gram.EvenSample;
import org.gramian.internal.learner.LearnerType;
import org.gramian.internal.learner.Learners;
import org.gramian.internal.option.Options;
import org.gramian.internal.run.Lazy;
import org.gramian.internal.setting.Remedies;
import org.gramian.internal.text.Text;
import org.gramian.kernel.Kernel;

/** The way from a table's rows to a kernel's values, for fitting to any subset of those rows. */
public final class Features {
  private static final int DROWNED_SAMPLE = 1000;

  private final Schema schema;
  private final KernelPlan plan;
  private final Scaling scaling;
  private final List<Field.Spec> fields;
  private final Options options;

  /** The fields that a tanimoto reads, to which 0 and 1 are absence and presence. */
  private final Set<Field.Spec> ofSets;

  /** The fields that a periodic reads, whose period is written in the column's own units. */
  private final Set<Field.Spec> ofCycles;

  private final Lazy<List<Message>> notesOnAllRows = new Lazy<>(this::notesOnAllRows);

  public record Encoded(Preprocessing preprocessing, List<Example> examples, FittedKernel kernel) {
    Encoded with(FittedKernel other) {
      return new Encoded(preprocessing, examples, other);
    }

    /** Returns the kernel, with equal weights if it has any to learn. */
    public Kernel<Example> fixedKernel() {
      return kernel.choice().fixed(examples);
    }
  }

  public Features(Options options, Schema schema) {
    this(options, schema, isProcess(options) ? DefaultKernel::ofProcess : DefaultKernel::of);
  }

  public Features(Options options, Schema schema, Function<Schema, KernelPlan> usualKernel) {
    if (schema.features().isEmpty()) {
      throw new InputException(
          Message.of(
              schema.header().source()
                  + " has no column left to learn from. Its columns are "
                  + Text.listed(schema.header().names())
                  + "; if there should be more, check ",
              Remedies.SEPARATOR,
              " and ",
              Remedies.FORMAT,
              "."));
    }
    this.schema = schema;
    this.options = options;
    this.plan =
        options
            .given(Recipe.KERNEL)
            .orElseGet(() -> usualKernel.apply(schema))
            .over(schema.features(), schema::looseType);
    boolean notNegative = plan.uses(Field.Kind.NOT_NEGATIVE);
    this.scaling =
        options
            .given(Recipe.SCALE)
            .orElse(
                schema.header().hasVectors()
                    ? Scaling.NONE
                    : notNegative ? Scaling.RANGE : Scaling.STANDARD);
    if (schema.header().shape() == Header.Shape.MATRIX && !plan.uses(Field.Kind.MATRIX)) {
      throw new InputException(
          Message.of(
              schema.header().source() + " is read as a kernel matrix. Pass ",
              Remedies.with(Remedies.KERNEL, "precomputed()"),
              "."));
    }
    this.fields = plan.fields();
    this.ofSets = underTanimoto(plan.root(), false).collect(Collectors.toSet());
    this.ofCycles = plan.leavesOf("periodic").stream().map(Node::field).collect(Collectors.toSet());
  }

  private static Stream<Field.Spec> underTanimoto(Node node, boolean under) {
    return node.type().isPresent()
        ? Stream.of(node.field()).filter(field -> under && !field.kind().isStructure())
        : node.operands().stream()
            .flatMap(part -> underTanimoto(part, under || node.name().equals("tanimoto")));
  }

  /**
   * Tells of the choices that were made for the user.
   *
   * @param scalesTarget whether the scaling matters even without a numeric column
   */
  public void explain(boolean scalesTarget) {
    Listener listener = options.resources().listener();
    List<String> inVectors = columns(kind -> !kind.isStructure());
    if (!options.has(Recipe.SCALE) && (scalesTarget || !inVectors.isEmpty())) {
      String exceptions =
          scaling == Scaling.NONE
              ? ""
              : (ofSets.isEmpty() ? "" : ", but for columns of 0 and 1 under tanimoto")
                  + (ofCycles.isEmpty() ? "" : ", but a column under periodic keeps its units");
      listener.note(
          Message.of(
              "The scaling is " + Text.word(scaling) + exceptions + " (", Remedies.SCALE, ")."));
    }
    if (plan.uses(Field.Kind.MATRIX) && (isProcess(options) || options.has(Recipe.COVERAGE))) {
      throw new InputException(
          Message.of(
              isProcess(options) ? "gp" : Remedies.COVERAGE,
              " needs each new row's value with itself, which precomputed() does not have. Give the rows and a kernel in place of the matrix."));
    }
    if (plan.learnsMetric()
        && !learns(LearnerType.Target.CLASSES)
        && !learns(LearnerType.Target.NUMBERS)) {
      listener.note(
          "With no target to learn from, the metric only gives the features equal spreads.");
    }
    // A ridge is about to stop with the same finding.
    if (learns(LearnerType.Target.NUMBERS)
        && !options.get(Learners.LEARNER).hasSquaredLoss()
        && scalesTarget
        && !schema.isSample()
        && !options.has(Recipe.SCALE)) {
      new TargetScale(schema.target(), schema.rows(), scaling).warning().ifPresent(listener::note);
    }
    if (!options.has(Recipe.SCALE) && scaling != Scaling.NONE) {
      warnOfDrowned(inVectors, scalesTarget && learns(LearnerType.Target.NUMBERS));
    }
    List<String> guessed =
        inVectors.stream()
            .filter(
                name ->
                    schema.type(name) != ColumnType.NUMBER
                        && schema.type(name) != ColumnType.VECTOR
                        && schema.givenType(name).isEmpty())
            .toList();
    if (!guessed.isEmpty()) {
      listener.note(readAs("categories", guessed));
    }
    List<String> dates = digitDates().stream().map(ColumnRef::name).toList();
    if (!dates.isEmpty()) {
      listener.note(readAs("dates, in days", dates));
    }
    for (Field.Spec spec : fields) {
      String column = spec.columns().get(0);
      if (spec.kind().isStructure() && schema.givenType(column).isEmpty()) {
        listener.note(readAs(Text.word(StructureField.of(schema, spec).type()), List.of(column)));
      }
    }
  }

  /** Such a column may hold two populations or two units, and only its owner knows which. */
  private void warnOfDrowned(List<String> features, boolean withTarget) {
    List<Row> sample =
        EvenSample.positions(schema.rows().size(), DROWNED_SAMPLE)
            .mapToObj(schema.rows()::get)
            .toList();
    List<String> drowned =
        Stream.concat(
                features.stream(), withTarget ? Stream.of(schema.target().name()) : Stream.empty())
            .filter(name -> schema.type(name) == ColumnType.NUMBER)
            .filter(
                name -> {
                  int position = ColumnRef.in(schema.header(), name).position();
                  return Ordinary.among(
                          sample.stream()
                              .mapToDouble(row -> row.anyNumber(position))
                              .filter(Double::isFinite)
                              .toArray(),
                          0)
                      .isDrowned();
                })
            .toList();
    if (!drowned.isEmpty()) {
      options
          .resources()
          .listener()
          .note(
              "Warning: in "
                  + Text.listed(drowned)
                  + ", some values are so much larger than most that those all look alike. If they are in another unit, convert them; otherwise take logarithms.");
    }
  }

  private static boolean isProcess(Options options) {
    return options.given(Learners.LEARNER).equals(Optional.of(Learners.GP));
  }

  private boolean learns(LearnerType.Target target) {
    return options
        .given(Learners.LEARNER)
        .filter(learner -> learner.target() == target)
        .isPresent();
  }

  private static Message readAs(String type, List<String> columns) {
    return Message.of(
        "Read as " + type + ": " + Text.listed(columns) + " (",
        Remedies.TYPE,
        ", ",
        Remedies.IGNORE,
        ").");
  }

  List<String> columns(Predicate<Field.Kind> kinds) {
    return fields.stream()
        .filter(field -> kinds.test(field.kind()))
        .flatMap(field -> field.columns().stream())
        .distinct()
        .toList();
  }

  private List<ColumnRef> digitDates() {
    return columns(kind -> !kind.isStructure()).stream()
        .filter(name -> schema.type(name) == ColumnType.NUMBER)
        .map(name -> ColumnRef.in(schema.header(), name))
        .filter(column -> DigitDates.areIn(schema, column))
        .toList();
  }

  /** Returns what throws an error for a row with a cell that the kernel cannot read. */
  Consumer<Row> check() {
    List<ColumnRef> numbers =
        columns(kind -> !kind.isStructure()).stream()
            .filter(name -> schema.type(name) == ColumnType.NUMBER)
            .map(name -> ColumnRef.in(schema.header(), name, "to learn from"))
            .toList();
    List<ColumnRef> vectors =
        columns(kind -> !kind.isStructure()).stream()
            .filter(name -> schema.type(name) == ColumnType.VECTOR)
            .map(name -> ColumnRef.in(schema.header(), name, "to learn from"))
            .toList();
    List<Field> structures =
        fields.stream()
            .filter(field -> field.kind().isStructure())
            .<Field>map(field -> StructureField.of(schema, field))
            .toList();
    Preprocessing.Encoder parser = new Preprocessing(structures).in(schema.header());
    List<ColumnRef> dates = digitDates();
    Remarks unheard = new Remarks();
    return row -> {
      numbers.forEach(column -> row.number(column.position()));
      dates.forEach(column -> DigitDates.days(row, column.position()));
      vectors.forEach(column -> row.vector(column.position()));
      parser.encode(row, unheard);
    };
  }

  Scaling scaling() {
    return scaling;
  }

  public KernelPlan plan() {
    return plan;
  }

  /** Says whether another's preprocessing serves this kernel too. */
  public boolean readsAs(Features other) {
    return fields.equals(other.fields)
        && fields.stream()
            .allMatch(
                field ->
                    rule(field, wild()).equals(other.rule(field, other.wild()))
                        && plan.needs(field).equals(other.plan.needs(field)));
  }

  /**
   * Returns where a regression's wild targets begin. Under a scaling that was named, none is wild.
   */
  Bounds targetBounds(double[] targets) {
    return options.has(Recipe.SCALE) ? Bounds.NONE : Ordinary.among(targets, 0).bounds();
  }

  /**
   * Fits the scale of a regression's target to some rows.
   *
   * @param squaredLoss whether the learner would follow a wild target, which is then an error
   */
  public Scale targetScale(Target target, List<Row> rows, boolean squaredLoss) {
    return options.has(Recipe.SCALE)
        ? Scale.fit(scaling, target.numbers(rows), 0, target.name())
        : new TargetScale(target, schema.rows(), scaling).of(rows, squaredLoss);
  }

  /**
   * Returns the scaled targets, with wild ones drawn in to where wild values begin. They stay far
   * outside any tube and so pull as hard, but their loss no longer hides the gap of the others.
   */
  public double[] scaledTargets(double[] targets, Scale scale, boolean squaredLoss) {
    Bounds bounds = squaredLoss ? Bounds.NONE : targetBounds(targets);
    return Arrays.stream(targets).map(bounds::drawnIn).map(scale::apply).toArray();
  }

  /**
   * A search for outliers must see wild values as they are, and so must a variance. A LIBSVM file
   * is taken as it is.
   */
  private Wild wild() {
    return options.has(Recipe.SCALE)
        ? Wild.COUNTED
        : learns(LearnerType.Target.NONE) || isProcess(options) || scaling == Scaling.NONE
            ? Wild.KEPT
            : Wild.REPLACED;
  }

  private NumberRule rule(Field.Spec field, Wild wild) {
    boolean usual = !options.has(Recipe.SCALE);
    return new NumberRule(
        scaling, wild, usual && ofSets.contains(field), usual && ofCycles.contains(field));
  }

  public Preprocessing preprocessing(List<Row> rows) {
    return preprocessing(rows, wild());
  }

  /**
   * Returns the preprocessing of a sample that shows which of all the rows' values may set a scale.
   */
  Preprocessing watching(List<Row> sample) {
    return new Preprocessing(
        fields.stream()
            .map(
                field ->
                    Field.fit(
                        schema,
                        field,
                        sample,
                        rule(field, watches(field) ? Wild.REPLACED : wild()),
                        plan.needs(field)))
            .toList());
  }

  /** Vectors that are not scaled have nothing to learn, and a graph's numbers go by the sample. */
  private boolean watches(Field.Spec field) {
    return wild() == Wild.KEPT
        && !field.kind().isStructure()
        && (scaling != Scaling.NONE || schema.type(field.columns().get(0)) != ColumnType.VECTOR);
  }

  /** Fits to the sample that made that preprocessing, and to what all the rows showed under it. */
  Encoded fit(List<Row> sample, Preprocessing watching, Tallies tallies) {
    Preprocessing all =
        new Preprocessing(
            IntStream.range(0, fields.size())
                .mapToObj(
                    f ->
                        tallies.refitted(
                            watching.fields().get(f), schema, rule(fields.get(f), wild())))
                .toList());
    List<Example> examples = examples(all, sample, new Remarks());
    return new Encoded(all, examples, settle(all, sample, examples, Optional.empty()));
  }

  /** Returns some rows as the kernel's first leaf on any vectors sees them. */
  public List<Vector> vectors(List<Row> rows) {
    Field.Spec first =
        fields.stream().filter(field -> field.kind() == Field.Kind.ANY).findFirst().orElseThrow();
    Preprocessing own =
        new Preprocessing(
            List.of(Field.fit(schema, first, rows, rule(first, wild()), plan.needs(first))));
    return examples(own, rows, new Remarks()).stream()
        .map(example -> (Vector) example.fields().get(0))
        .toList();
  }

  private Preprocessing preprocessing(List<Row> rows, Wild wild) {
    return new Preprocessing(
        fields.stream()
            .map(field -> Field.fit(schema, field, rows, rule(field, wild), plan.needs(field)))
            .toList());
  }

  /** Fits to some rows. The notes are about all of them, since a fold's counts would mislead. */
  public Encoded fit(List<Row> rows, Listener listener) {
    return fit(rows, Optional.empty(), listener);
  }

  Encoded fit(List<Row> rows, Optional<MetricTeacher> teacher, Listener listener) {
    Remarks remarks = new Remarks();
    Encoded encoded = encoded(rows, teacher, remarks);
    if (rows.size() == schema.rows().size()) {
      remarks.report(listener);
    } else if (!listener.equals(Listener.SILENT)) {
      notesOnAllRows.get().forEach(listener::note);
    }
    return encoded;
  }

  private List<Message> notesOnAllRows() {
    Remarks remarks = new Remarks();
    encoded(schema.rows(), Optional.empty(), remarks);
    return remarks.messages();
  }

  private Encoded encoded(List<Row> rows, Optional<MetricTeacher> teacher, Remarks remarks) {
    Preprocessing preprocessing = preprocessing(rows);
    List<Example> examples = examples(preprocessing, rows, remarks);
    FittedKernel kernel = settle(preprocessing, rows, examples, teacher);
    examples.forEach(example -> kernel.inputCheck().check(example, remarks));
    return new Encoded(preprocessing, examples, kernel);
  }

  /**
   * Settles the kernel on some rows. Wild values that stay in their examples must not set a width
   * either.
   */
  public FittedKernel settle(
      Preprocessing preprocessing,
      List<Row> rows,
      List<Example> examples,
      Optional<MetricTeacher> teacher) {
    return (isProcess(options) ? OpenKernel.start(plan) : plan)
        .fit(
            preprocessing,
            wild() == Wild.KEPT && (plan.isOpen() || plan.learnsMetric())
                ? examples(preprocessing(rows, Wild.REPLACED), rows, new Remarks())
                : examples,
            teacher);
  }

  private List<Example> examples(Preprocessing preprocessing, List<Row> rows, Remarks remarks) {
    return preprocessing.in(schema.header()).encode(rows, options.resources().threads(), remarks);
  }
}
