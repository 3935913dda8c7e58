package org.gramian.data.internal.libsvm;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.gramian.InputException;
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
import org.gramian.model.Multiclass;

/** Makes a Gramian model of a LIBSVM one, with the same predictions. */
public final class LibsvmImport {
  private LibsvmImport() {}

  public static ModelParts of(LibsvmModel model, String name) {
    LibsvmKernel kernel = model.kernel();
    if (model.classes() < 2
        || (kernel.type().hasGamma() && kernel.gamma() == 0)
        || (kernel.type() == LibsvmKernel.Type.POLYNOMIAL && kernel.degree() == 0)) {
      throw new InputException(
          name
              + " gives every row the same answer, since it has one class, or a gamma or degree of zero. Train anew, or use svm-predict.");
    }
    Field field =
        kernel.type() == LibsvmKernel.Type.PRECOMPUTED ? matrixOf(model) : VectorField.UNSCALED;
    Preprocessing preprocessing = new Preprocessing(List.of(field));
    List<Example> support =
        model.support().stream().map(vector -> new Example(List.of(vector))).toList();
    FittedKernel restored = kernel.plan().restore(preprocessing, support);
    return new ModelParts(
        model.type().learner(),
        Map.of(),
        new ModelParts.Columns(Header.LABEL, Optional.empty(), 0, false),
        preprocessing,
        Expectations.ofSupport(preprocessing, support),
        restored,
        model.expansion().over(restored.given(), support),
        output(model),
        ModelParts.Uncertainty.NONE,
        Provenance.NONE);
  }

  static MatrixField matrixOf(LibsvmModel model) {
    return new MatrixField(
        model.support().stream().mapToInt(vector -> (int) vector.get(0)).max().orElse(0), true);
  }

  /**
   * The classes keep LIBSVM's order, which settles ties. Of two, though, a tie goes to its later
   * one.
   */
  private static ModelParts.Output output(LibsvmModel model) {
    if (!model.type().classifies()) {
      return new ModelParts.Quantity(Scale.NONE);
    }
    int[] own = model.type().hasLabels() ? model.labels() : new int[] {1, -1};
    boolean two = own.length == 2;
    return new ModelParts.Classes(
        new Labels(
            Arrays.stream(two ? new int[] {own[1], own[0]} : own)
                .mapToObj(label -> Label.of(String.valueOf(label)))
                .toList()),
        new ClassScheme(
            own.length,
            Multiclass.ONE_AGAINST_ONE,
            two ? 1 : 0,
            model.calibration(),
            Decision.BY_VOTES));
  }
}
