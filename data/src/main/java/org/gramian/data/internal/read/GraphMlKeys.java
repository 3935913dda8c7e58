package org.gramian.data.internal.read;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.gramian.InputException;
import org.gramian.Message;
import org.gramian.Setting;
import org.gramian.data.internal.io.Remarks;
import org.gramian.internal.setting.Remedies;
import org.gramian.internal.text.Text;

/** The attributes that a GraphML file declares. */
final class GraphMlKeys {
  /** By their domain and name. */
  private final Map<List<String>, Key> keys = new LinkedHashMap<>();

  /**
   * One attribute.
   *
   * @param domain what it is for: graph, node, edge or all
   * @param discrete whether its values can be labels, as fractions cannot
   */
  record Key(List<String> ids, String name, String domain, boolean discrete, String usual) {
    String in(Map<String, String> data) {
      return ids.stream().filter(data::containsKey).findFirst().map(data::get).orElse(usual);
    }

    Key and(Key same) {
      List<String> all = Stream.concat(ids.stream(), same.ids.stream()).toList();
      return new Key(all, name, domain, discrete || same.discrete, usual);
    }
  }

  /** Writers declare an attribute once for each type of value that it has. */
  void add(Key key) {
    keys.merge(List.of(key.domain, key.name), key, Key::and);
  }

  boolean declares(String id) {
    return keys.values().stream().anyMatch(key -> key.ids.contains(id));
  }

  List<Key> of(String domain) {
    return keys.values().stream()
        .filter(key -> key.domain.equals(domain) || key.domain.equals("all"))
        .toList();
  }

  /**
   * Returns the attribute that labels nodes or edges: the one named, else "label", else the only.
   */
  Optional<Key> label(String domain, Optional<String> named, String source, Remarks remarks) {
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
    List<Key> candidates = of(domain).stream().filter(Key::discrete).toList();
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
