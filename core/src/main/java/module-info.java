/** Kernels, learners, models and scores over any type of example. */
@SuppressWarnings("requires-automatic") // EJML has no module descriptors.
module org.gramian.core {
  requires static transitive org.jspecify;
  requires com.carrotsearch.hppc;
  requires ejml.core;
  requires ejml.ddense;
  requires jdk.management;

  exports org.gramian;
  exports org.gramian.check;
  exports org.gramian.evaluate;
  exports org.gramian.kernel;
  exports org.gramian.learn;
  exports org.gramian.model;
  exports org.gramian.internal.dot to
      org.gramian.data;
  exports org.gramian.internal.explain to
      org.gramian.data;
  exports org.gramian.internal.run to
      org.gramian.chem,
      org.gramian.data;
  exports org.gramian.internal.gram to
      org.gramian.data;
  exports org.gramian.internal.metric to
      org.gramian.data;
  exports org.gramian.internal.linear to
      org.gramian.data;
  exports org.gramian.internal.covariance to
      org.gramian.data;
  exports org.gramian.internal.process to
      org.gramian.data;
  exports org.gramian.internal.count to
      org.gramian.data;
  exports org.gramian.internal.machine to
      org.gramian.data;
  exports org.gramian.internal.train to
      org.gramian.data;
  exports org.gramian.internal.option to
      org.gramian.data;
  exports org.gramian.internal.learner to
      org.gramian.data;
  exports org.gramian.internal.perceptron to
      org.gramian.data;
  exports org.gramian.internal.fit to
      org.gramian.data;
  exports org.gramian.internal.solver to
      org.gramian.data;
  exports org.gramian.internal.approximate to
      org.gramian.data;
  exports org.gramian.internal.arithmetic to
      org.gramian.data;
  exports org.gramian.internal.setting to
      org.gramian.data;
  exports org.gramian.internal.fold to
      org.gramian.data;
  exports org.gramian.internal.require to
      org.gramian.data;
  exports org.gramian.internal.text to
      org.gramian.chem,
      org.gramian.data;

  uses org.gramian.internal.learner.LearnerType;
}
