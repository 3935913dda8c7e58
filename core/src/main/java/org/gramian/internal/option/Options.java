package org.gramian.internal.option;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.gramian.Resources;

/** The options that were given, with their values. It is immutable. */
public record Options(Map<Option<?>, Object> values) {
  public static final Options NONE = new Options(Map.of());

  public <V> Options with(Option<V> option, V value) {
    return and(new Options(Map.of(option, option.check(value))));
  }

  /** Takes a value as it is written on the command line. */
  public <V> Options withText(Option<V> option, String text) {
    return with(option, option.read(text));
  }

  /** Returns these with the values of others in their place, or added. */
  public Options and(Options others) {
    Map<Option<?>, Object> changed = new LinkedHashMap<>(values);
    changed.putAll(others.values);
    return new Options(changed);
  }

  public Options without(Option<?> option) {
    Map<Option<?>, Object> changed = new LinkedHashMap<>(values);
    changed.remove(option);
    return new Options(changed);
  }

  public boolean has(Option<?> option) {
    return values.containsKey(option);
  }

  @SuppressWarnings("unchecked") // A value goes in only under an option of its type.
  public <V> Optional<V> given(Option<V> option) {
    return Optional.ofNullable((V) values.get(option));
  }

  /** Returns the value that was given, or else the default. */
  public <V> V get(Option<V> option) {
    return given(option).or(option::usual).orElseThrow();
  }

  /** Returns the text of a number, or of any other value that is not the default. */
  public Optional<String> text(Option<?> option) {
    return option.isNumber() || (has(option) && !given(option).equals(option.usual()))
        ? Optional.of(Option.text(get(option)))
        : Optional.empty();
  }

  public Resources resources() {
    return get(Option.RESOURCES);
  }
}
