package org.gramian.data.internal.cluster;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gramian.Listener;
import org.gramian.Resources;
import org.gramian.data.internal.encode.Example;
import org.gramian.data.internal.store.Pack;
import org.gramian.internal.fit.Calibrator;
import org.gramian.internal.fit.Fit;
import org.gramian.internal.fit.Fitted;
import org.gramian.internal.fit.Platt;
import org.gramian.internal.gram.Origin;
import org.gramian.internal.machine.ClassScheme;
import org.gramian.internal.machine.Expansion;
import org.gramian.internal.machine.Machine;
import org.gramian.internal.machine.PlattCurve;
import org.gramian.internal.machine.Report;
import org.gramian.internal.run.Interrupts;
import org.gramian.internal.train.Solved;
import org.gramian.internal.train.Tasks;

/** Fits each machine's sigmoid as the {@link Calibrator} does, to rows in partitions. */
record SpreadCalibrator(Cluster cluster, Outline outline, Fit<Example> fit, Tasks tasks) {
  /** Each sigmoid has two numbers, and the driver hears about so many values for them all. */
  private static final int MOST_VALUES = 2_000_000;

  /** A machine's values at some rows, and whether each is of its positive class. */
  private record Test(double[] values, int[] positive) implements Serializable {}

  /** Asks for the values that machines give every so many of the rows they have not seen. */
  private record Call(
      Syllabus syllabus,
      String kernel,
      Cluster.Shared support,
      List<Machine> machines,
      List<Share> shares,
      List<int[]> sides,
      int stride)
      implements Cluster.Task<List<Test>> {
    @Override
    public List<Test> run(Partition partition) {
      List<Example> examples = partition.unpack(support.bytes());
      List<DoubleStream.Builder> values =
          Stream.generate(DoubleStream::builder).limit(shares.size()).toList();
      List<IntStream.Builder> positive =
          Stream.generate(IntStream::builder).limit(shares.size()).toList();
      IntStream.range(0, shares.size())
          .boxed()
          .collect(Collectors.groupingBy(k -> shares.get(k).heldOut()))
          .forEach(
              (fold, own) -> {
                Expansion<Example> expansion =
                    new Expansion<>(
                        partition.kernel(kernel),
                        examples,
                        own.stream().map(machines::get).toList(),
                        Origin.FIXED,
                        Report.exact(0));
                for (int block = 0; block < partition.store().count(); block++) {
                  Outcomes outcomes = partition.store().outcomes(block);
                  int[] classes = syllabus.classes(outcomes);
                  SplittableRandom random =
                      new SplittableRandom(Objects.hash(partition.number(), block));
                  int[] rows =
                      IntStream.range(0, classes.length)
                          .filter(
                              row ->
                                  random.nextInt(stride) == 0
                                      && (fold == Share.WHOLE || outcomes.folds()[row] == fold))
                          .toArray();
                  List<double[]> all =
                      expansion.map(
                          partition.examples(block, rows),
                          Resources.defaults().threads(partition.threads()),
                          (found, k) -> found.clone());
                  for (int r = 0; r < rows.length; r++) {
                    for (int m = 0; m < own.size(); m++) {
                      int[] contest = sides.get(own.get(m));
                      if (classes[rows[r]] == contest[0]
                          || classes[rows[r]] == contest[1]
                          || contest[1] == ClassScheme.REST) {
                        values.get(own.get(m)).add(all.get(r)[m]);
                        positive.get(own.get(m)).add(classes[rows[r]] == contest[0] ? 1 : 0);
                      }
                    }
                  }
                }
              });
      return IntStream.range(0, shares.size())
          .mapToObj(
              k -> new Test(values.get(k).build().toArray(), positive.get(k).build().toArray()))
          .toList();
    }
  }

  /** Takes what solves machines under the kernel of the whole ones. */
  List<PlattCurve> sigmoids(
      Fitted<Example> plain,
      Function<List<Rounds.Assignment>, List<Solved>> solver,
      Listener listener) {
    List<ClassScheme.Contest> contests = plain.scheme().orElseThrow().contests();
    List<Rounds.Assignment> folds =
        IntStream.range(0, Calibrator.FOLDS)
            .mapToObj(outline::assignments)
            .flatMap(List::stream)
            .filter(part -> isUsable(contests.get(part.share().machine()), part.share().heldOut()))
            .toList();
    List<Solved> solved = new ArrayList<>(solver.apply(folds));
    Interrupts.check();
    List<Share> shares = new ArrayList<>(folds.stream().map(Rounds.Assignment::share).toList());
    Set<Integer> tested = shares.stream().map(Share::machine).collect(Collectors.toSet());
    Calibrator.warn(tested.size() < contests.size(), solved, listener);
    IntStream.range(0, contests.size())
        .filter(m -> !tested.contains(m))
        .forEach(
            m -> {
              shares.add(new Share(m, Share.WHOLE));
              solved.add(plain.solved().get(m));
            });
    Expansion<Example> all = fit.gather(solved, tasks, 0).expansion();
    long values =
        outline.assignments(Share.WHOLE).stream().mapToLong(machine -> machine.task().size()).sum();
    try (Cluster.Shared support = cluster.share(Pack.bytes(all.support()))) {
      List<List<Test>> answers =
          cluster.ask(
              new Call(
                  outline.syllabus(),
                  plain.expansion().kernel().toString(),
                  support,
                  all.machines(),
                  shares,
                  shares.stream()
                      .map(share -> contests.get(share.machine()))
                      .map(contest -> new int[] {contest.positive(), contest.negative()})
                      .toList(),
                  (int) (1 + values / MOST_VALUES)));
      return IntStream.range(0, shares.size())
          .boxed()
          .collect(
              Collectors.groupingBy(
                  k -> shares.get(k).machine(), TreeMap::new, Collectors.toList()))
          .values()
          .stream()
          .map(
              own ->
                  sigmoid(
                      own.stream()
                          .flatMap(k -> answers.stream().map(tests -> tests.get(k)))
                          .toList()))
          .toList();
    }
  }

  /** Says whether both sides have enough rows, and some of them are outside the fold. */
  private boolean isUsable(ClassScheme.Contest contest, int fold) {
    return smallerSide(contest, Share.WHOLE) >= Calibrator.FOLDS && smallerSide(contest, fold) > 0;
  }

  private long smallerSide(ClassScheme.Contest contest, int heldOut) {
    long positives = outline.rows(contest.positive(), heldOut);
    return Math.min(
        positives,
        contest.negative() == ClassScheme.REST
            ? IntStream.range(0, outline.syllabus().factors().length)
                    .mapToLong(c -> outline.rows(c, heldOut))
                    .sum()
                - positives
            : outline.rows(contest.negative(), heldOut));
  }

  private PlattCurve sigmoid(List<Test> tests) {
    int[] marks = tests.stream().flatMapToInt(test -> Arrays.stream(test.positive)).toArray();
    boolean[] positive = new boolean[marks.length];
    for (int k = 0; k < marks.length; k++) {
      positive[k] = marks[k] == 1;
    }
    return marks.length == 0
        ? new PlattCurve(1, 0)
        : Platt.fit(
            tests.stream().flatMapToDouble(test -> Arrays.stream(test.values)).toArray(),
            positive,
            fit.valueError());
  }
}
