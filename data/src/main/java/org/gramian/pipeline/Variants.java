package org.gramian.pipeline;

import java.io.IOException;
import java.util.List;
import java.util.function.ObjDoubleConsumer;
import java.util.stream.IntStream;
import org.gramian.Resources;
import org.gramian.data.internal.explain.Alleles;
import org.gramian.data.internal.explain.KmerWeights;
import org.gramian.data.internal.store.ModelParts;

/**
 * What a model of DNA makes of each short word, and so of a change to a sequence, as in deltaSVM. A
 * word's weight is its score as a sequence of its own.
 */
public final class Variants {
  private final ModelParts model;
  private final Resources resources;
  private final KmerWeights weights;

  /**
   * One variant.
   *
   * @param delta the weights of the alternative's words less those of the reference's
   */
  public record Effect(String id, double delta) {}

  Variants(ModelParts model, Resources resources) {
    this.model = model;
    this.resources = resources;
    this.weights = new KmerWeights(model, resources);
  }

  /**
   * Returns the length of the words that score a variant: 10, or the kernel's window if that is
   * longer.
   */
  public int wordLength() {
    return weights.usualLength();
  }

  /**
   * Hands over every word of up to 12 bases with its weight, in the order of the alphabet. Under a
   * kernel of both strands, the earlier of a word and its reverse complement stands for both. A
   * word that is shorter than the kernel's window has the mean weight of the windows that hold it.
   */
  public void forEachWord(int length, ObjDoubleConsumer<String> consumer) {
    weights.forEach(length, consumer);
  }

  /** Scores the records of one source against those of another, in their order. */
  public List<Effect> score(DataSource reference, DataSource alternative) throws IOException {
    return effects(
        Alleles.read(
            model,
            reference.settings(),
            alternative.settings(),
            wordLength(),
            resources.listener()));
  }

  /** Scores the rows of a table with the columns "ref" and "alt". */
  public List<Effect> score(DataSource pairs) throws IOException {
    return effects(Alleles.read(pairs.settings(), wordLength(), resources.listener()));
  }

  private List<Effect> effects(Alleles alleles) {
    double[] changes = weights.changes(alleles.references(), alleles.alternatives());
    return IntStream.range(0, changes.length)
        .mapToObj(pair -> new Effect(alleles.ids().get(pair), changes[pair]))
        .toList();
  }
}
