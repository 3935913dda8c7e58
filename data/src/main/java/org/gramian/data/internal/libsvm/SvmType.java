package org.gramian.data.internal.libsvm;

import java.util.List;
import org.gramian.internal.learner.LearnerType;
import org.gramian.internal.learner.Learners;

/** LIBSVM's machines, in the order of its numbers and under its names. */
public enum SvmType {
  C_SVC(Learners.SVC),
  NU_SVC(Learners.NU_SVC),
  ONE_CLASS(Learners.ONE_CLASS),
  EPSILON_SVR(Learners.SVR),
  NU_SVR(Learners.NU_SVR);

  @SuppressWarnings("ImmutableEnumChecker") // A learner has no state.
  private final LearnerType learner;

  SvmType(LearnerType learner) {
    this.learner = learner;
  }

  public static SvmType of(int number) {
    return List.of(values()).get(number);
  }

  public LearnerType learner() {
    return learner;
  }

  public boolean classifies() {
    return learner.classifies();
  }

  /** Says whether it tells labelled classes apart, which one-class does not. */
  public boolean hasLabels() {
    return this == C_SVC || this == NU_SVC;
  }
}
