package org.gramian.spark.internal;

import java.io.InputStream;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.spark.sql.types.StructType;
import org.gramian.InputException;
import org.gramian.data.ColumnType;
import org.gramian.data.Learner;
import org.gramian.data.Scaling;
import org.gramian.data.internal.encode.Example;
import org.gramian.data.internal.encode.Field;
import org.gramian.data.internal.encode.Preprocessing;
import org.gramian.data.internal.encode.Scale;
import org.gramian.data.internal.expect.Expectations;
import org.gramian.data.internal.io.Remarks;
import org.gramian.data.internal.language.DefaultKernel;
import org.gramian.data.internal.language.KernelPlan;
import org.gramian.data.internal.read.Source;
import org.gramian.data.internal.schema.Schema;
import org.gramian.data.internal.store.ModelParts;
import org.gramian.data.internal.store.Provenance;
import org.gramian.data.internal.table.Row;
import org.gramian.data.internal.table.Table;
import org.gramian.internal.gram.Origin;
import org.gramian.internal.machine.Expansion;
import org.gramian.internal.machine.Machine;
import org.gramian.internal.machine.Report;
import org.gramian.internal.text.Text;

/**
 * A model before it has learned anything: its preprocessing, and its kernel with every parameter
 * settled.
 */
final class Blueprint {
  private Blueprint() {}

  /**
   * Settles from a sample what the kernel leaves open: the columns' types, widths and alphabets.
   */
  static ModelParts of(Job job, StructType frame, List<org.apache.spark.sql.Row> sample) {
    Inputs inputs = job.inputs();
    Table table = inputs.table(sample);
    List<Row> rows = table.rows();
    Source source = Source.of(InputStream.nullInputStream(), "the data");
    for (String column : inputs.columns()) {
      source =
          !inputs.alone() && Inputs.holdsVectors(frame, column)
              ? source.type(column, ColumnType.VECTOR)
              : source;
    }
    Schema schema = new Schema(table, source, false, (column, others) -> true);
    KernelPlan plan =
        (job.kernel().isEmpty() ? DefaultKernel.of(schema) : new KernelPlan(job.kernel()))
            .over(schema.features(), schema::looseType);
    Preprocessing preprocessing =
        new Preprocessing(
            plan.fields(schema.features()).stream().map(spec -> field(schema, spec)).toList());
    Preprocessing.Encoder encoder = preprocessing.in(inputs.header());
    List<Example> examples =
        IntStream.range(0, rows.size())
            .mapToObj(
                k ->
                    inputs.reading(sample.get(k), () -> encoder.encode(rows.get(k), new Remarks())))
            .toList();
    if (!(plan.fit(preprocessing, examples) instanceof KernelPlan.Given given)) {
      throw new InputException(
          "kernel weights are not learned on Spark. Learn them on some of the rows with gramian train, and give their weighted sum.");
    }
    Expansion<Example> nothing =
        new Expansion<>(
            given.kernel(),
            List.of(),
            List.of(new Machine(new int[0], new double[0], 0)),
            Origin.FIXED,
            Report.exact(0));
    return completed(job, preprocessing, nothing, new ModelParts.Quantity(Scale.NONE));
  }

  private static Field field(Schema schema, Field.Spec spec) {
    boolean ofVectors =
        spec.kind() != Field.Kind.MATRIX
            && spec.columns().stream()
                .anyMatch(column -> schema.looseType(column) == ColumnType.VECTOR);
    if (!ofVectors && !spec.kind().isStructure()) {
      // Their means and their levels would have to come from all rows.
      throw new InputException(
          "the kernel reads "
              + Text.listed(spec.columns())
              + " as numbers, categories or a matrix. Make a vector of numbers and categories with VectorAssembler and OneHotEncoder, or name a kernel for strings.");
    }
    return Field.fit(schema, spec, schema.rows(), Scaling.NONE);
  }

  static ModelParts completed(
      Job job,
      Preprocessing preprocessing,
      Expansion<Example> expansion,
      ModelParts.Output output) {
    return new ModelParts(
        job.classifies() ? Learner.SVC : Learner.SVR,
        job.settings(),
        new ModelParts.Columns(
            job.label(), Optional.of(job.inputs().id()).filter(name -> !name.isEmpty()), 0, false),
        preprocessing,
        Expectations.ofSupport(preprocessing, expansion.support()),
        expansion.kernel().toString(),
        (example, remarks) -> {},
        expansion,
        output,
        Provenance.NONE);
  }
}
