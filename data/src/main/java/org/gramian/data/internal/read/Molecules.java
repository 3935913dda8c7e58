package org.gramian.data.internal.read;

import java.util.Optional;
import java.util.ServiceLoader;
import org.gramian.InputException;
import org.gramian.data.MoleculeParser;
import org.gramian.internal.run.Lazy;

/** Finds the parser of molecules, which is in a module of its own. */
public final class Molecules {
  private static final Lazy<Optional<MoleculeParser>> PARSER =
      new Lazy<>(
          () ->
              ServiceLoader.load(MoleculeParser.class, Molecules.class.getClassLoader())
                  .findFirst());

  private Molecules() {}

  public static MoleculeParser parser() {
    return PARSER
        .get()
        .orElseThrow(
            () ->
                new InputException(
                    "reading molecules needs the library org.gramian:gramian-chem. Add it to the class path."));
  }
}
