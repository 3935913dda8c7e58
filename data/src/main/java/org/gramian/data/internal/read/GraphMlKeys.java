package org.gramian.data.internal.read;

import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.gramian.InputException;
import org.gramian.Message;
import org.gramian.Setting;
import org.gramian.data.internal.io.Remarks;
import org.gramian.internal.setting.Remedies;
import org.gramian.internal.text.Text;

/** The attributes that some GraphML files declare. */
final class GraphMlKeys {
  /** By their domain and name. */
  private final Map<List<String>, Key> keys = new LinkedHashMap<>();

  /**
   * What an attribute's values are. Where it is declared with several types, the later of these
   * holds.
   */
  enum Kind {
    WHOLE,
    REAL,
    TEXT
  }

  /**
   * One attribute.
   *
   * @param domain what it is for: graph, node, edge or all
   */
  record Key(String name, String domain, Kind kind, String usual) {
    /** Takes an element's data by the names of their attributes. */
    String in(Map<String, String> data) {
      return data.getOrDefault(name, usual);
    }

    static Key undeclared(String name, String domain) {
      return new Key(name, domain, Kind.TEXT, "");
    }

    /** Returns its name as it stands in a list with commas. */
    String listed() {
      return name.replace(',', ';').strip();
    }

    /** Fractions cannot be labels. */
    boolean discrete() {
      return kind != Kind.REAL;
    }

    Key and(Key same) {
      return new Key(name, domain, Collections.max(List.of(kind, same.kind)), usual);
    }
  }

  /** Writers declare an attribute once for each type of value that it has. */
  void add(Key key) {
    keys.merge(List.of(key.domain, key.name), key, Key::and);
  }

  /**
   * Returns the nodes' real attributes, by name. A writer declares only what a file uses, so some
   * of those named may be missing throughout.
   */
  List<Key> reals(Optional<Key> label, Optional<List<String>> named) {
    if (named.isEmpty()) {
      return of("node").stream()
          .filter(key -> !key.discrete() && !label.equals(Optional.of(key)))
          .sorted(Comparator.comparing(Key::name))
          .toList();
    }
    List<Key> all =
        named.get().stream()
            .map(name -> find("node", name).orElse(Key.undeclared(name, "node")))
            .toList();
    return all.stream().anyMatch(of("node")::contains) ? all : List.of();
  }

  Optional<Key> find(String domain, String name) {
    return of(domain).stream()
        .filter(key -> key.listed().equals(name) || key.name.equals(name))
        .findFirst();
  }

  List<Key> of(String domain) {
    return keys.values().stream()
        .filter(key -> key.domain.equals(domain) || key.domain.equals("all"))
        .toList();
  }

  /**
   * Returns the attribute that labels nodes or edges: the one named, else "label", else the only.
   */
  Optional<Key> label(
      String domain, Optional<String> named, List<Key> reals, String source, Remarks remarks) {
    List<String> names = of(domain).stream().map(Key::name).toList();
    Setting setting = domain.equals("node") ? Remedies.NODE_ATTRIBUTE : Remedies.EDGE_ATTRIBUTE;
    if (named.isPresent()) {
      if (!names.contains(named.get())) {
        throw new InputException(
            Message.of(
                source + " has no " + domain + " attribute " + Text.quoted(named.get()) + ". ",
                names.isEmpty() ? "Leave out " : "Give ",
                setting,
                names.isEmpty() ? "." : " one of " + Text.listed(names) + "."));
      }
      return Optional.of(of(domain).get(names.indexOf(named.get())));
    }
    List<Key> candidates =
        of(domain).stream().filter(key -> key.discrete() && !reals.contains(key)).toList();
    Optional<Key> chosen =
        of(domain).stream()
            .filter(key -> key.name.equalsIgnoreCase("label"))
            .findFirst()
            .or(() -> candidates.stream().filter(key -> candidates.size() == 1).findFirst());
    if (chosen.isEmpty() && !candidates.isEmpty() && domain.equals("node")) {
      throw new InputException(
          Message.of(
              source
                  + " has the node attributes "
                  + Text.listed(names)
                  + ". Name the one that labels the nodes with ",
              setting,
              "."));
    }
    if (!names.isEmpty()) {
      remarks.note(
          "The "
              + domain
              + "s of "
              + source
              + chosen
                  .map(key -> " are labelled by " + Text.quoted(key.name))
                  .orElse(" are read without labels")
              + " (",
          setting,
          ").");
    }
    return chosen;
  }
}
