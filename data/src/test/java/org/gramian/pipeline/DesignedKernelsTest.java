package org.gramian.pipeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.gramian.data.Learner;
import org.gramian.data.Scaling;
import org.junit.jupiter.api.Test;

class DesignedKernelsTest {
  private static Model reloaded(Model model) throws IOException {
    return Model.load(new ByteArrayInputStream(Samples.bytes(model)), "m.model");
  }

  @Test
  void aPlugInCombinesSavesAndLoadsLikeABuiltInKernel() throws IOException {
    Dataset data = Samples.csv(Samples.table(1, 60, 2));
    Model model = Trainer.defaults().kernel("normalize(cauchy[size] + linear()[age])").fit(data);
    assertThat(model.kernel()).isEqualTo("normalize(cauchy(width=1)[size] + linear()[age])");
    Map<String, Object> row = Map.of("size", 900, "age", 0.5);
    assertThat(reloaded(model).predict(row).score()).isEqualTo(model.predict(row).score());
    assertThatThrownBy(() -> Trainer.defaults().kernel("linear + cauchy(width=-1)"))
        .hasMessageContaining("width must be positive")
        .hasMessageEndingWith(" ".repeat(13) + "^");
    assertThatThrownBy(() -> Trainer.defaults().kernel("couchy"))
        .hasMessageContaining("Did you mean \"cauchy\"");
  }

  @Test
  void aModelWhosePlugInIsAbsentSaysSo() {
    Model model = Trainer.defaults().kernel("cauchy").fit(Samples.csv(Samples.table(1, 20, 2)));
    ClassLoader usual = Thread.currentThread().getContextClassLoader();
    Thread.currentThread().setContextClassLoader(ClassLoader.getPlatformClassLoader());
    try {
      assertThatThrownBy(() -> reloaded(model))
          .hasMessageContaining("m.model needs a plug-in")
          .hasMessageContaining("cauchy(width=1)");
    } finally {
      Thread.currentThread().setContextClassLoader(usual);
    }
  }

  @Test
  void learnedWeightsPrintAsASumWithoutTheUselessPartsOrTheirColumns() throws IOException {
    Dataset data = Samples.csv("same,x,y / 1,-2,a / 1,-1,a / 1,1,b / 1,2,b");
    Model model =
        reloaded(
            Trainer.defaults().kernel("mkl(gaussian()[same], gaussian(gamma=1)[x])").fit(data));
    assertThat(model.report().kernelWeights()).containsExactly(0.0, 1.0);
    assertThat(model.kernel()).isEqualTo("1 * gaussian(gamma=1)[x]");
    assertThat(model.predict(Map.of("x", 1.5)).label()).isEqualTo("b");
  }

  @Test
  void withoutATargetMklHasEqualWeightsOfNormOne() {
    Dataset data = Samples.libsvm("0 1:1 / 0 1:3");
    List<double[]> matrix = new ArrayList<>();
    Trainer.defaults().kernel("mkl(linear(), delta(), p=2)").gram(data, data, matrix::add);
    assertThat(matrix.get(0))
        .containsExactly(
            new double[] {(0.2 + 1) / Math.sqrt(2), 0.6 / Math.sqrt(2)}, within(1e-15));
  }

  @Test
  void histogramKernelsScaleToARangeAndTakeLowerValuesAsZero() throws IOException {
    String rows = "x,y / -5,a / 0,a / 5,b";
    Model model = reloaded(Trainer.defaults().kernel("chi2()").fit(Samples.csv(rows)));
    assertThat(model.settings()).containsEntry("scale", "range");
    assertThat(model.predict(Map.of("x", -99)).score())
        .isEqualTo(model.predict(Map.of("x", -5)).score());
    assertThatThrownBy(
            () ->
                Trainer.defaults()
                    .kernel("intersection()")
                    .scale(Scaling.NONE)
                    .fit(Samples.csv(rows)))
        .hasMessageContaining("line 2: feature \"x\" comes to -5");
  }

  @Test
  void aRegressionsHyperplaneIsInTheTargetsUnits() {
    Model model =
        Trainer.defaults()
            .learner(Learner.SVR)
            .kernel("linear()")
            .scale(Scaling.RANGE)
            .epsilon(0)
            .c(100)
            .tolerance(1e-9)
            .fit(Samples.csv("x,y / 0,10 / 1,30"));
    assertThat(model.hyperplanes().get(0).weights().get("x")).isCloseTo(20, within(1e-6));
    assertThat(model.hyperplanes().get(0).bias()).isCloseTo(10, within(1e-6));
  }

  @Test
  void savedPerceptronsOfBothFormsAgree() throws IOException {
    Dataset data = Samples.csv(Samples.table(2, 80, 2));
    Trainer perceptron =
        Trainer.defaults().learner(Learner.PERCEPTRON).scale(Scaling.RANGE).epochs(4).average();
    Model primal = reloaded(perceptron.kernel("linear()").fit(data));
    Model dual = reloaded(perceptron.kernel("1 * linear()").fit(data));
    assertThat(primal.supportVectors()).isEqualTo(1).isLessThan(dual.supportVectors());
    assertThat(primal.report().mistakes()).isEqualTo(dual.report().mistakes()).hasSize(4);
    Map<String, Object> row = Map.of("size", 900, "age", 0.5, "site", "site 1");
    assertThat(primal.predict(row).score()).isCloseTo(dual.predict(row).score(), within(1e-10));
  }
}
