package org.gramian.data.internal.language;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.stream.Stream;
import org.gramian.InputException;
import org.gramian.data.KernelProvider;
import org.gramian.internal.text.Text;

/** The kernels that the language knows by name: its own, and those of {@link KernelProvider}s. */
final class Vocabulary {
  static final String MKL = "mkl";
  static final String CONSTANT = "constant";

  /** What other tools call them. */
  private static final Map<String, String> FOREIGN =
      Map.of(
          "rbf",
          "gaussian",
          "poly",
          "polynomial",
          "cosine",
          "normalize",
          "tanh",
          "sigmoid",
          "gkm",
          "gapped",
          "weisfeiler_lehman",
          "wl");

  private final Map<String, Leaf<?>> leaves = new LinkedHashMap<>();

  /**
   * Finds the providers. A name with two meanings is refused, since a model holds only the name.
   */
  Vocabulary() {
    add(VectorLeaf.values());
    add(SequenceLeaf.values());
    add(TreeLeaf.values());
    add(GraphLeaf.values());
    for (KernelProvider provider : findProviders()) {
      if (names().contains(provider.name())) {
        throw new InputException(
            "the plug-in "
                + provider.getClass().getName()
                + " names its kernel "
                + Text.quoted(provider.name())
                + ", which is taken. Rename or remove it.");
      }
      leaves.put(provider.name(), new ProvidedLeaf(provider));
    }
  }

  private <L extends Enum<L> & Leaf<?>> void add(L[] constants) {
    for (L leaf : constants) {
      leaves.put(nameOf(leaf), leaf);
    }
  }

  private static String nameOf(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT);
  }

  static <E extends Enum<E>> Optional<E> find(E[] constants, String name) {
    return Arrays.stream(constants).filter(constant -> nameOf(constant).equals(name)).findFirst();
  }

  static Stream<String> names(Enum<?>[] constants) {
    return Arrays.stream(constants).map(Vocabulary::nameOf);
  }

  private List<String> names() {
    return Stream.of(leaves.keySet().stream(), names(Rule.values()), Stream.of(CONSTANT, MKL))
        .flatMap(names -> names)
        .distinct()
        .toList();
  }

  Leaf<?> leaf(KernelText source, Expression.Call call) {
    Leaf<?> leaf = leaves.get(call.name());
    if (leaf != null) {
      return leaf;
    }
    String ours = FOREIGN.get(call.name());
    if (ours != null) {
      throw source.error(call.position(), "this kernel is called \"" + ours + "\" here.");
    }
    throw source.unknown(
        call.position(), "there is no built-in or plug-in kernel", call.name(), names());
  }

  private static List<KernelProvider> findProviders() {
    try {
      return ServiceLoader.load(KernelProvider.class).stream()
          .map(ServiceLoader.Provider::get)
          .toList();
    } catch (ServiceConfigurationError e) {
      throw new InputException(
          "a kernel plug-in could not be loaded: " + e.getMessage() + ". Mend or remove it.", e);
    }
  }
}
