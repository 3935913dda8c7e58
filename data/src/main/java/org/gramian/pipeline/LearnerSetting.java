package org.gramian.pipeline;

import java.util.Set;
import org.gramian.data.Learner;
import org.gramian.internal.text.Text;

/** The settings that only some learners have. */
enum LearnerSetting {
  MKL(Learner.SVC, Learner.SVR),
  C(Learner.SVC, Learner.SVR, Learner.NU_SVR, Learner.RIDGE),
  EPSILON(Learner.SVR),
  NU(Learner.NU_SVC, Learner.NU_SVR, Learner.ONE_CLASS),
  TOLERANCE(
      Learner.SVC, Learner.SVR, Learner.NU_SVC, Learner.NU_SVR, Learner.ONE_CLASS, Learner.RIDGE),
  WEIGHT(
      Learner.SVC, Learner.SVR, Learner.NU_SVC, Learner.NU_SVR, Learner.ONE_CLASS, Learner.RIDGE),
  WARM_START(Learner.SVC, Learner.SVR, Learner.NU_SVC, Learner.NU_SVR),
  APPROXIMATE(Learner.SVC, Learner.SVR, Learner.RIDGE),
  RATE(Learner.PERCEPTRON),
  EPOCHS(Learner.PERCEPTRON),
  AVERAGE(Learner.PERCEPTRON),
  CLASS_WEIGHT(Learner.SVC, Learner.NU_SVC),
  MULTICLASS(Learner.SVC, Learner.NU_SVC, Learner.PERCEPTRON),
  POSITIVE(Learner.SVC, Learner.NU_SVC, Learner.PERCEPTRON),
  PROBABILITY(Learner.SVC, Learner.NU_SVC);

  @SuppressWarnings("ImmutableEnumChecker") // Set.of is immutable.
  private final Set<Learner> learners;

  LearnerSetting(Learner... learners) {
    this.learners = Set.of(learners);
  }

  boolean suits(Learner learner) {
    return learners.contains(learner);
  }

  /** Returns what it is called on the command line. */
  String flag() {
    return this == MKL ? "mkl" : this == C ? "-C" : "--" + Text.word(this);
  }
}
