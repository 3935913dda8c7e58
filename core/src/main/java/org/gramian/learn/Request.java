package org.gramian.learn;

import java.util.List;
import java.util.Optional;
import org.gramian.InputException;
import org.gramian.internal.fit.Fit;
import org.gramian.internal.fit.Fitted;
import org.gramian.internal.fold.Copies;
import org.gramian.internal.fold.Kinship;
import org.gramian.internal.learner.LearnerType;
import org.gramian.internal.learner.Learners;
import org.gramian.internal.machine.Expanded;
import org.gramian.internal.machine.KernelClassifier;
import org.gramian.internal.machine.KernelRegressor;
import org.gramian.internal.option.Option;
import org.gramian.internal.option.Options;
import org.gramian.internal.require.Require;
import org.gramian.internal.train.Classes;
import org.gramian.internal.train.KernelChoice;
import org.gramian.internal.train.Lesson;
import org.gramian.internal.train.WeightedRows;
import org.gramian.model.Classifier;
import org.gramian.model.KernelMachine;
import org.gramian.model.Regressor;

/** What a learner has been told, and the way from there to a {@link Fit}. */
record Request<T>(KernelChoice<T> kernel, Options options, Optional<Expanded<T>> earlier) {
  Request(KernelChoice<T> kernel, LearnerType learner) {
    this(kernel, Options.NONE.with(Learners.LEARNER, learner), Optional.empty());
  }

  <V> Request<T> with(Option<V> option, V value) {
    return new Request<>(kernel, options.with(option, value), earlier);
  }

  Request<T> from(KernelMachine<T> model) {
    if (!(model instanceof Expanded<T> own)) {
      throw new InputException("only a model that Gramian fitted can be a start.");
    }
    return new Request<>(kernel, options, Optional.of(own));
  }

  <L extends Comparable<? super L>> Classifier<T, L> classifier(
      List<? extends T> examples, List<L> labels, double[] weights) {
    Require.oneEach(examples.size(), labels.size(), "labels");
    WeightedRows rows = WeightedRows.of(examples.size(), weights);
    Classes<L> classes =
        Classes.of(rows.select(labels), rows.weights(), Learners.settled(options, 1));
    List<T> kept = rows.select(examples);
    Lesson lesson =
        Lesson.of(classes)
            .with(
                () ->
                    Kinship.none(kept.size())
                        .joining(
                            Copies.among(
                                kept.size(),
                                row -> Copies.of(0, kept.get(row)).toArray(),
                                classes::of)));
    return classifier(fit(kept, lesson), classes.labels());
  }

  <L extends Comparable<? super L>> Classifier<T, L> classifier(Fitted<T> fitted, List<L> labels) {
    return new KernelClassifier<>(fitted.expansion(), labels, fitted.scheme().orElseThrow());
  }

  Regressor<T> regressor(List<? extends T> examples, double[] targets, double[] weights) {
    WeightedRows rows = WeightedRows.of(examples.size(), weights);
    return new KernelRegressor<>(
        fit(rows.select(examples), Lesson.of(rows.targets(targets), rows.weights())).expansion());
  }

  Fitted<T> fit(List<T> examples, Lesson lesson) {
    return of(examples, lesson).run(earlier);
  }

  Fit<T> of(List<T> examples, Lesson lesson) {
    return new Fit<>(Learners.settled(options, 1), kernel, examples, lesson);
  }
}
