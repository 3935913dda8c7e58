package org.gramian.data.internal.libsvm;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.IntFunction;
import org.gramian.InputException;
import org.gramian.data.internal.encode.Bounds;
import org.gramian.data.internal.encode.ColumnEncoder;
import org.gramian.data.internal.encode.ColumnsField;
import org.gramian.data.internal.encode.Example;
import org.gramian.data.internal.encode.Field;
import org.gramian.data.internal.encode.MatrixField;
import org.gramian.data.internal.encode.Preprocessing;
import org.gramian.data.internal.encode.Scale;
import org.gramian.data.internal.encode.VectorField;
import org.gramian.data.internal.expect.Expectations;
import org.gramian.data.internal.language.FittedKernel;
import org.gramian.data.internal.schema.Label;
import org.gramian.data.internal.schema.Labels;
import org.gramian.data.internal.store.ModelParts;
import org.gramian.data.internal.store.Provenance;
import org.gramian.data.internal.table.Header;
import org.gramian.internal.machine.ClassScheme;
import org.gramian.internal.machine.Decision;
import org.gramian.internal.machine.Report;
import org.gramian.model.FitReport;
import org.gramian.model.Multiclass;

/** Makes a Gramian model of a LIBSVM one, with the same predictions. */
public final class LibsvmImport {
  private LibsvmImport() {}

  /**
   * What is known of a model beyond LIBSVM's format.
   *
   * @param columns the name and the mean of each feature, from 0; none for LIBSVM's vectors
   * @param titled false if those names are only positions
   * @param className takes a label
   * @param breaksTies whether votes get a fraction from the machines' values
   */
  public record Known(
      Map<String, Double> columns,
      boolean titled,
      String target,
      IntFunction<String> className,
      boolean breaksTies,
      Map<String, String> settings,
      FitReport.Stop stop,
      double gap,
      int rows) {
    private static final Known NOTHING =
        new Known(
            Map.of(),
            true,
            Header.LABEL,
            String::valueOf,
            false,
            Map.of(),
            FitReport.Stop.CONVERGED,
            0,
            0);
  }

  public static ModelParts of(LibsvmModel model, String name) {
    return of(model, name, Known.NOTHING);
  }

  public static ModelParts of(LibsvmModel model, String name, Known known) {
    LibsvmKernel kernel = model.kernel();
    if (model.classes() < 2
        || (kernel.type().hasGamma() && kernel.gamma() == 0)
        || (kernel.type() == LibsvmKernel.Type.POLYNOMIAL && kernel.degree() == 0)) {
      throw new InputException(
          name
              + " gives every row the same answer, since it has one class, or a gamma or degree of zero. Train anew, or use svm-predict.");
    }
    Field field =
        kernel.type() == LibsvmKernel.Type.PRECOMPUTED
            ? matrixOf(model)
            : known.columns.isEmpty() ? VectorField.UNSCALED : unscaled(known.columns);
    Preprocessing preprocessing = new Preprocessing(List.of(field));
    List<Example> support =
        model.support().stream().map(vector -> new Example(List.of(vector))).toList();
    FittedKernel restored = kernel.plan().restore(preprocessing, support);
    return new ModelParts(
        model.type().learner(),
        known.settings,
        new ModelParts.Columns(
            known.target,
            Optional.empty(),
            known.titled ? 0 : known.columns.size() + (known.target.isEmpty() ? 0 : 1),
            false),
        preprocessing,
        Expectations.ofSupport(preprocessing, support),
        restored,
        model
            .expansion(Report.of(known.stop, known.gap, known.rows))
            .over(restored.given(), support),
        output(model, known),
        ModelParts.Uncertainty.NONE,
        Provenance.NONE);
  }

  private static Field unscaled(Map<String, Double> means) {
    return new ColumnsField(
        means.entrySet().stream()
            .<ColumnEncoder>map(
                mean ->
                    new ColumnEncoder.OfNumber(
                        mean.getKey(), mean.getValue(), Scale.NONE, Bounds.NONE, List.of(), false))
            .toList());
  }

  static MatrixField matrixOf(LibsvmModel model) {
    return new MatrixField(
        model.support().stream().mapToInt(vector -> (int) vector.get(0)).max().orElse(0), true);
  }

  /**
   * The classes keep LIBSVM's order, which settles ties. Of two, though, a tie goes to its later
   * one.
   */
  private static ModelParts.Output output(LibsvmModel model, Known known) {
    if (!model.type().classifies()) {
      return new ModelParts.Quantity(Scale.NONE);
    }
    int[] own = model.type().hasLabels() ? model.labels() : new int[] {1, -1};
    boolean two = own.length == 2;
    return new ModelParts.Classes(
        new Labels(
            Arrays.stream(two ? new int[] {own[1], own[0]} : own)
                .mapToObj(label -> Label.of(known.className.apply(label)))
                .toList()),
        new ClassScheme(
            own.length,
            Multiclass.ONE_AGAINST_ONE,
            two ? 1 : 0,
            model.calibration(),
            new Decision(known.breaksTies, List.of(), OptionalDouble.empty())));
  }
}
