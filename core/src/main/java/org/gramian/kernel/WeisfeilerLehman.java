package org.gramian.kernel;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.gramian.Graph;
import org.gramian.internal.count.Counter;
import org.gramian.internal.count.Lexicon;
import org.gramian.internal.explain.Attribution;
import org.gramian.internal.formula.Formula;
import org.gramian.internal.formula.Lowering;
import org.gramian.internal.formula.Preparation;
import org.gramian.internal.gram.FieldGram;
import org.gramian.internal.gram.Gram;
import org.gramian.internal.gram.Origin;
import org.gramian.internal.graph.Refinement;
import org.gramian.internal.require.Require;

/**
 * The sum over the rounds from 0 to h of a base kernel, on the graphs as each round colours them.
 */
record WeisfeilerLehman(BuiltIn<Graph> base, int h, Refinement refinement)
    implements Placed<Graph> {
  static final int MOST_ROUNDS = 1000;

  WeisfeilerLehman {
    Require.within("h", h, 0, MOST_ROUNDS);
  }

  /** Where the base counts features of colours, all rounds make one sparse vector. */
  private Optional<Counter<Graph>> counter() {
    return base instanceof Coloured coloured
        ? Optional.of(
            (graph, lexicon, tally) ->
                coloured.countEach(graph, refinement.rounds(graph, h, lexicon), lexicon, tally))
        : Optional.empty();
  }

  @Override
  public double apply(Graph x, Graph y) {
    Optional<Counter<Graph>> counter = counter();
    if (counter.isPresent()) {
      return counter.get().dot(x, y);
    }
    Lexicon lexicon = new Lexicon();
    List<Graph> first = refinement.relabelled(x, h, lexicon);
    List<Graph> second = refinement.relabelled(y, h, lexicon);
    return IntStream.rangeClosed(0, h)
        .mapToDouble(round -> base.apply(first.get(round), second.get(round)))
        .sum();
  }

  @Override
  public Formula lower(Lowering<Graph> lowering, Origin origin) {
    return lowering.base(
        this,
        Origin.FIXED,
        graphs ->
            counter().map(counter -> counter.gram(graphs)).orElseGet(() -> roundByRound(graphs)));
  }

  /** Prepares the base for each round as it would be prepared for any graphs. */
  private Gram<Graph> roundByRound(List<Graph> graphs) {
    Lexicon lexicon = new Lexicon();
    List<List<Graph>> rounds =
        graphs.stream().map(graph -> refinement.relabelled(graph, h, lexicon)).toList();
    Kernel<List<Graph>> sum =
        new Sum<>(IntStream.rangeClosed(0, h).mapToObj(this::inRound).toList());
    return new FieldGram<>(
        Preparation.gram(sum, rounds, Origin.FIXED),
        graph -> refinement.relabelled(graph, h, lexicon.extension()));
  }

  private BuiltIn<List<Graph>> inRound(int round) {
    return new OnField<>(base, rounds -> rounds.get(round));
  }

  @Override
  public List<BuiltIn<Graph>> parts() {
    return List.of(base);
  }

  @Override
  public Derivation derive() {
    return sound("wl", "a sum of its base kernel over relabelled graphs");
  }

  @Override
  public ExplicitMap<Graph> explicit(List<Graph> examples, IntFunction<String> names) {
    Function<Graph, List<Graph>> named = graph -> refinement.named(graph, h);
    // Naming the rounds of every example is dear, and needed only to count the features.
    List<List<Graph>> rounds = new MappedList<>(examples, named);
    ExplicitMap<List<Graph>> joined =
        ExplicitMap.joined(
            IntStream.rangeClosed(0, h)
                .mapToObj(round -> inRound(round).explicit(rounds, names))
                .toList(),
            round -> "h" + round);
    return new ExplicitMap<>(graph -> joined.map().features(named.apply(graph)), joined.size());
  }

  @Override
  public boolean hasPlaces() {
    return base instanceof OfNodes;
  }

  @Override
  public Attribution<Graph> byPlace(List<Graph> support) {
    return new NodeShares(toString(), (OfNodes) base, Optional.of(refinement), h).over(support);
  }

  @Override
  public String toString() {
    String name =
        base instanceof SharedNodes
            ? "wl_assignment("
            : base instanceof VertexHistogram ? "wl(" : "wl(" + base + ", ";
    return name
        + "h="
        + h
        + (refinement.edgeLabels() ? ", edge_labels=true" : "")
        + (refinement.degreeLabels() ? ", degree_labels=true" : "")
        + ")";
  }
}
