package org.gramian.cli;

import org.gramian.data.Threshold;
import org.gramian.pipeline.Model;
import picocli.CommandLine.Mixin;

/** The flag of the commands that apply a saved model. */
final class ThresholdOption {
  @Mixin DeclaredFlags flags = new DeclaredFlags("threshold"::equals);

  Model applied(Model model) {
    String text = flags.given().get("threshold");
    return text == null ? model : model.withThreshold(Threshold.parse(text));
  }
}
