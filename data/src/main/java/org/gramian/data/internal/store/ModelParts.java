package org.gramian.data.internal.store;

import java.util.Map;
import java.util.Optional;
import org.gramian.data.Learner;
import org.gramian.data.internal.encode.Example;
import org.gramian.data.internal.encode.InputCheck;
import org.gramian.data.internal.encode.Preprocessing;
import org.gramian.data.internal.encode.Scale;
import org.gramian.data.internal.expect.Expectations;
import org.gramian.data.internal.expect.NewRows;
import org.gramian.data.internal.schema.Labels;
import org.gramian.data.internal.table.Header;
import org.gramian.data.internal.table.Table;
import org.gramian.internal.machine.ClassScheme;
import org.gramian.internal.machine.Expansion;

/**
 * Everything that a model file holds, and the input check that follows from its kernel.
 *
 * @param settings the options that made the model, by the names of their flags
 * @param kernel the fitted kernel, in the kernel language
 */
public record ModelParts(
    Learner learner,
    Map<String, String> settings,
    Columns columns,
    Preprocessing preprocessing,
    Expectations expectations,
    String kernel,
    InputCheck inputCheck,
    Expansion<Example> expansion,
    Output output,
    Provenance provenance) {

  /**
   * What the training data called its target and its id.
   *
   * @param unnamed the number of its columns if it had no header row, and otherwise zero
   * @param wholePercents whether the model learned 95% as 95, as those of format 1 did
   */
  public record Columns(String target, Optional<String> id, int unnamed, boolean wholePercents) {}

  /** How the machines' values become a prediction. */
  public sealed interface Output {}

  public record Classes(Labels labels, ClassScheme scheme) implements Output {}

  public record Quantity(Scale scale) implements Output {}

  public NewRows newRows(Header header) {
    return new NewRows(
        learner == Learner.ONE_CLASS ? expectations.allowingOutliers() : expectations,
        preprocessing,
        header);
  }

  /** Returns a table as this model reads it. */
  public Table reading(Table table) {
    return columns.wholePercents ? table.withWholePercents() : table;
  }

  public ModelParts with(Provenance.Searched search) {
    return new ModelParts(
        learner,
        settings,
        columns,
        preprocessing,
        expectations,
        kernel,
        inputCheck,
        expansion,
        output,
        new Provenance(provenance.supportNames(), provenance.mixedKernels(), Optional.of(search)));
  }
}
