package org.gramian.kernel;

import java.util.List;
import java.util.function.IntFunction;
import org.gramian.InputException;
import org.gramian.Tree;
import org.gramian.internal.formula.Formula;
import org.gramian.internal.formula.Lowering;
import org.gramian.internal.gram.Origin;
import org.gramian.internal.tree.FragmentGram;
import org.gramian.internal.tree.Fragments;

/** A tree kernel whose fragments are too many to list, and are counted node pair by node pair. */
record Fragmented(Fragments fragments) implements BuiltIn<Tree> {
  @Override
  public double apply(Tree x, Tree y) {
    return FragmentGram.between(fragments, x, y);
  }

  @Override
  public Formula lower(Lowering<Tree> lowering, Origin origin) {
    return lowering.base(this, Origin.FIXED, trees -> new FragmentGram(fragments, trees));
  }

  @Override
  public Derivation derive() {
    return ofFeatures();
  }

  @Override
  public ExplicitMap<Tree> explicit(List<Tree> examples, IntFunction<String> names) {
    throw new InputException(
        this + " has exponentially many features, and never lists them. Use subtree().");
  }

  @Override
  public String toString() {
    return fragments.toString();
  }
}
