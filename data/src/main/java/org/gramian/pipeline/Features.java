package org.gramian.pipeline;

import java.util.List;
import org.gramian.InputException;
import org.gramian.Listener;
import org.gramian.data.ColumnType;
import org.gramian.data.Format;
import org.gramian.data.Scaling;
import org.gramian.data.internal.encode.Example;
import org.gramian.data.internal.encode.Field;
import org.gramian.data.internal.encode.Preprocessing;
import org.gramian.data.internal.language.KernelPlan;
import org.gramian.data.internal.read.Row;
import org.gramian.data.internal.table.Schema;
import org.gramian.internal.text.Text;
import org.gramian.kernel.Kernel;

/** The way from a table's rows to a kernel's values, for fitting to any subset of those rows. */
final class Features {
  private final Schema schema;
  private final KernelPlan plan;
  private final Scaling scaling;
  private final List<Field.Spec> fields;

  record Fitted(Preprocessing preprocessing, List<Example> examples, KernelPlan.Fitted kernel) {
    /** Returns the kernel, with equal weights if it has any to learn. */
    Kernel<Example> fixedKernel() {
      return kernel instanceof KernelPlan.Learned learned
          ? learned.kernels().equallyWeighted(examples)
          : ((KernelPlan.Given) kernel).kernel();
    }
  }

  Features(Recipe recipe, Schema schema) {
    if (schema.features().isEmpty()) {
      throw new InputException(
          schema.header().source()
              + " has no column left to learn from. Its columns are "
              + Text.listed(schema.header().names())
              + "; if there should be more, check the separator and --format.");
    }
    this.schema = schema;
    this.plan = recipe.kernel.orElseGet(() -> new KernelPlan("gaussian()"));
    boolean notNegative = plan.uses(Field.Kind.NOT_NEGATIVE);
    this.scaling =
        recipe.scaling.orElse(
            schema.header().hasVectors()
                ? Scaling.NONE
                : notNegative ? Scaling.RANGE : Scaling.STANDARD);
    if (schema.header().format() == Format.MATRIX && !plan.uses(Field.Kind.MATRIX)) {
      throw new InputException(
          schema.header().source() + " is read as a kernel matrix. Pass --kernel 'precomputed()'.");
    }
    this.fields = plan.fields(schema.features());
    Listener listener = recipe.resources.listener();
    if (recipe.scaling.isEmpty()) {
      listener.note("The scaling is " + Text.word(scaling) + " (--scale).");
    }
    List<String> guessed =
        fields.stream()
            .flatMap(field -> field.columns().stream())
            .distinct()
            .filter(
                name ->
                    schema.type(name) == ColumnType.CATEGORY && schema.declaredType(name).isEmpty())
            .toList();
    if (!guessed.isEmpty()) {
      listener.note("Read as categories: " + Text.listed(guessed) + " (--type, --ignore).");
    }
  }

  Scaling scaling() {
    return scaling;
  }

  Fitted fit(List<Row> rows) {
    Preprocessing preprocessing =
        new Preprocessing(
            fields.stream().map(field -> Field.fit(schema, field, rows, scaling)).toList());
    List<Example> examples = preprocessing.in(schema.header()).encode(rows);
    return new Fitted(preprocessing, examples, plan.fit(preprocessing, examples));
  }
}
