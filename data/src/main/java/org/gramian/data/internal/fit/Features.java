package org.gramian.data.internal.fit;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.gramian.InputException;
import org.gramian.Listener;
import org.gramian.Message;
import org.gramian.data.ColumnType;
import org.gramian.data.Scaling;
import org.gramian.data.internal.encode.Example;
import org.gramian.data.internal.encode.Field;
import org.gramian.data.internal.encode.Preprocessing;
import org.gramian.data.internal.encode.StructureField;
import org.gramian.data.internal.io.Remarks;
import org.gramian.data.internal.language.DefaultKernel;
import org.gramian.data.internal.language.FittedKernel;
import org.gramian.data.internal.language.KernelPlan;
import org.gramian.data.internal.schema.ColumnRef;
import org.gramian.data.internal.schema.Schema;
import org.gramian.data.internal.table.Header;
import org.gramian.data.internal.table.Row;
import org.gramian.internal.option.Options;
import org.gramian.internal.setting.Remedies;
import org.gramian.internal.text.Text;
import org.gramian.kernel.Kernel;

/** The way from a table's rows to a kernel's values, for fitting to any subset of those rows. */
public final class Features {
  private final Schema schema;
  private final KernelPlan plan;
  private final Scaling scaling;
  private final List<Field.Spec> fields;
  private final Options options;

  public record Encoded(Preprocessing preprocessing, List<Example> examples, FittedKernel kernel) {
    /** Returns the kernel, with equal weights if it has any to learn. */
    public Kernel<Example> fixedKernel() {
      return kernel.choice().fixed(examples);
    }
  }

  public Features(Options options, Schema schema) {
    this(options, schema, DefaultKernel::of);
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
      listener.note(
          Message.of("The scaling is " + Text.word(scaling) + " (", Remedies.SCALE, ")."));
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
    for (Field.Spec spec : fields) {
      String column = spec.columns().get(0);
      if (spec.kind().isStructure() && schema.givenType(column).isEmpty()) {
        listener.note(readAs(Text.word(StructureField.of(schema, spec).type()), List.of(column)));
      }
    }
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
    Remarks unheard = new Remarks();
    return row -> {
      numbers.forEach(column -> row.number(column.position()));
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
    return scaling == other.scaling && fields.equals(other.fields);
  }

  public Preprocessing preprocessing(List<Row> rows) {
    return new Preprocessing(
        fields.stream().map(field -> Field.fit(schema, field, rows, scaling)).toList());
  }

  public Encoded fit(List<Row> rows, Listener listener) {
    Preprocessing preprocessing = preprocessing(rows);
    Remarks remarks = new Remarks();
    List<Example> examples =
        preprocessing.in(schema.header()).encode(rows, options.resources().threads(), remarks);
    FittedKernel kernel = plan.fit(preprocessing, examples);
    examples.forEach(example -> kernel.inputCheck().check(example, remarks));
    remarks.report(listener);
    return new Encoded(preprocessing, examples, kernel);
  }
}
