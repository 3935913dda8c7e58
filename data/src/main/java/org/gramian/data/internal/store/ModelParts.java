package org.gramian.data.internal.store;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.gramian.InputException;
import org.gramian.Message;
import org.gramian.data.Threshold;
import org.gramian.data.internal.cover.Coverage;
import org.gramian.data.internal.encode.Example;
import org.gramian.data.internal.encode.Preprocessing;
import org.gramian.data.internal.encode.Scale;
import org.gramian.data.internal.expect.Expectations;
import org.gramian.data.internal.expect.NewRows;
import org.gramian.data.internal.language.FittedKernel;
import org.gramian.data.internal.schema.Labels;
import org.gramian.data.internal.table.Header;
import org.gramian.data.internal.table.Table;
import org.gramian.internal.learner.LearnerType;
import org.gramian.internal.machine.ClassScheme;
import org.gramian.internal.machine.Expansion;
import org.gramian.internal.process.Posterior;
import org.gramian.internal.setting.Remedies;
import org.gramian.internal.text.Numbers;

/**
 * Everything that a model file holds, and its kernel as a tree.
 *
 * @param settings the options that made the model, by the names of their flags
 */
public record ModelParts(
    LearnerType learner,
    Map<String, String> settings,
    Columns columns,
    Preprocessing preprocessing,
    Expectations expectations,
    FittedKernel fitted,
    Expansion<Example> expansion,
    Output output,
    Uncertainty uncertainty,
    Provenance provenance) {

  /**
   * What the training data called its target and its id.
   *
   * @param unnamed the number of its columns if it had no header row, and otherwise zero
   * @param wholePercents whether the model learned 95% as 95, as those of format 1 did
   */
  public record Columns(String target, Optional<String> id, int unnamed, boolean wholePercents) {}

  /** What the model can say of how sure it is. */
  public record Uncertainty(Optional<Posterior<Example>> posterior, Optional<Coverage> coverage) {
    public static final Uncertainty NONE = new Uncertainty(Optional.empty(), Optional.empty());
  }

  /** How the machines' values become a prediction. */
  public sealed interface Output {
    default Output cutAt(Threshold threshold) {
      if (!(this instanceof Classes own && own.labels.size() == 2)) {
        throw needsTwoClasses();
      }
      return new Classes(
          own.labels,
          own.scheme.deciding(
              own.scheme
                  .decision()
                  .cutAt(threshold.asScore(own.scheme.calibration().isPresent()))));
    }
  }

  public static InputException needsTwoClasses() {
    return new InputException(
        Message.of(Remedies.THRESHOLD, " needs a model of two classes. Leave it out."));
  }

  public record Classes(Labels labels, ClassScheme scheme) implements Output {}

  public record Quantity(Scale scale) implements Output {}

  /** Returns the kernel in the kernel language. */
  public String kernel() {
    return expansion.kernel().toString();
  }

  /** Returns the classes; for regression, none. */
  public Labels classes() {
    return output instanceof Classes classes ? classes.labels : new Labels(List.of());
  }

  /** Returns the class that a score above zero stands for, if there are just two. */
  public Optional<String> positiveClass() {
    return output instanceof Classes classes && classes.labels.size() == 2
        ? Optional.of(classes.labels.get(classes.scheme.positive()).toString())
        : Optional.empty();
  }

  public NewRows newRows(Header header) {
    return new NewRows(
        learner.target() == LearnerType.Target.NONE
            ? expectations.allowingOutliers()
            : expectations,
        preprocessing,
        header);
  }

  /** Returns a table as this model reads it. */
  public Table reading(Table table) {
    return columns.wholePercents ? table.withWholePercents() : table;
  }

  /** Returns the model that predicts its positive class above a threshold. */
  public ModelParts with(Threshold threshold) {
    return with(
        noting(Remedies.THRESHOLD.name(), threshold.toString()),
        expansion,
        output.cutAt(threshold),
        uncertainty,
        provenance);
  }

  public ModelParts with(Coverage coverage) {
    return with(
        noting(Remedies.COVERAGE.name(), Numbers.exact(coverage.parts().level())),
        expansion,
        output,
        new Uncertainty(uncertainty.posterior, Optional.of(coverage)),
        provenance);
  }

  public ModelParts with(Provenance.Searched search) {
    return with(settings, expansion, output, uncertainty, provenance.with(search));
  }

  /** Returns the same, as a model whose fit the time limit ended. */
  public ModelParts outOfTime() {
    return with(settings, expansion.outOfTime(), output, uncertainty, provenance);
  }

  private Map<String, String> noting(String name, String value) {
    Map<String, String> noted = new LinkedHashMap<>(settings);
    noted.put(name, value);
    return Collections.unmodifiableMap(noted);
  }

  private ModelParts with(
      Map<String, String> noted,
      Expansion<Example> machines,
      Output answering,
      Uncertainty doubt,
      Provenance origin) {
    return new ModelParts(
        learner,
        noted,
        columns,
        preprocessing,
        expectations,
        fitted,
        machines,
        answering,
        doubt,
        origin);
  }
}
