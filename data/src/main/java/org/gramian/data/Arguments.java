package org.gramian.data;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The values of a kernel's parameters. One that was not given has its default.
 *
 * @param given by the parameters' names
 */
public record Arguments(List<Parameter> declared, Map<String, Object> given) {
  /** Says whether a parameter was given or settled. */
  public boolean has(String name) {
    return given.containsKey(name);
  }

  /** Returns these with one more value: a Double, a Boolean or a String. */
  public Arguments with(String name, Object value) {
    Map<String, Object> more = new HashMap<>(given);
    more.put(name, value);
    return new Arguments(declared, Map.copyOf(more));
  }

  /** Returns a number. */
  public double number(String name) {
    return ((Number) value(name)).doubleValue();
  }

  /** Returns a whole number. */
  public int whole(String name) {
    return (int) number(name);
  }

  /** Returns a flag, which is false if the kernel has no such parameter. */
  public boolean flag(String name) {
    return Boolean.TRUE.equals(given.get(name));
  }

  /** Returns a text. */
  public String text(String name) {
    return (String) value(name);
  }

  private Object value(String name) {
    return given.getOrDefault(
        name,
        declared.stream()
            .filter(one -> one.name().equals(name))
            .findFirst()
            .orElseThrow(() -> new IllegalArgumentException("there is no parameter " + name))
            .usual());
  }
}
