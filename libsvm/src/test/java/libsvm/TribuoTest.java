package libsvm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.tribuo.Model;
import org.tribuo.MutableDataset;
import org.tribuo.classification.Label;
import org.tribuo.classification.evaluation.LabelEvaluator;
import org.tribuo.classification.example.NoisyInterlockingCrescentsDataSource;
import org.tribuo.classification.libsvm.LibSVMClassificationTrainer;
import org.tribuo.classification.libsvm.SVMClassificationType;
import org.tribuo.common.libsvm.KernelType;
import org.tribuo.common.libsvm.SVMParameters;
import org.tribuo.regression.Regressor;
import org.tribuo.regression.evaluation.RegressionEvaluator;
import org.tribuo.regression.example.NonlinearGaussianDataSource;
import org.tribuo.regression.libsvm.LibSVMRegressionTrainer;
import org.tribuo.regression.libsvm.SVMRegressionType;

/** Tribuo was compiled against LIBSVM's own jar, which is not on this class path. */
class TribuoTest {
  @BeforeEach
  void silence() {
    svm.svm_set_print_string_function(text -> {});
    assertThat(svm.class.getResource("CachedPredictor.class")).isNotNull();
  }

  private static MutableDataset<Label> crescents(long seed) {
    return new MutableDataset<>(new NoisyInterlockingCrescentsDataSource(300, seed, 0.1));
  }

  private static MutableDataset<Regressor> curve(long seed) {
    return new MutableDataset<>(
        new NonlinearGaussianDataSource(
            300, new float[] {1, 1, 1, 1}, 0, 0.1f, -2, 2, -2, 2, seed));
  }

  @ParameterizedTest
  @EnumSource(SVMClassificationType.SVMMode.class)
  void classifiesAndRebuildsItsModel(SVMClassificationType.SVMMode mode) {
    SVMParameters<Label> parameters =
        new SVMParameters<>(new SVMClassificationType(mode), KernelType.RBF);
    parameters.setGamma(2);
    parameters.setProbability();
    Model<Label> model = new LibSVMClassificationTrainer(parameters).train(crescents(1));
    Model<Label> rebuilt = Model.deserialize(model.serialize()).castModel(Label.class);

    assertThat(new LabelEvaluator().evaluate(rebuilt, crescents(2)).accuracy()).isGreaterThan(0.95);
    assertThat(rebuilt.predict(crescents(2).getExample(0)).getOutput().getScore())
        .isBetween(0.5, 1.0);
  }

  @ParameterizedTest
  @EnumSource(SVMRegressionType.SVMMode.class)
  void regresses(SVMRegressionType.SVMMode mode) {
    SVMParameters<Regressor> parameters =
        new SVMParameters<>(new SVMRegressionType(mode), KernelType.RBF);
    parameters.getParameters().C = 10;
    Model<Regressor> model = new LibSVMRegressionTrainer(parameters, true).train(curve(1));
    double onLibsvm = mode == SVMRegressionType.SVMMode.NU_SVR ? 0.9993 : 0.8862;
    assertThat(new RegressionEvaluator().evaluate(model, curve(2)).averageR2())
        .isCloseTo(onLibsvm, within(1e-3));
  }
}
