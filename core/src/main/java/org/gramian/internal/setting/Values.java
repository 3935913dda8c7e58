package org.gramian.internal.setting;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.regex.Pattern;
import org.gramian.InputException;
import org.gramian.Message;
import org.gramian.internal.text.Text;

/** Reads the text of a setting's value. Its errors name the setting. */
public final class Values {
  private static final Pattern NUMBER =
      Pattern.compile("[-+]?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d+)?");

  private Values() {}

  public static double number(Object setting, String text) {
    if (Set.of("inf", "infinity").contains(text.toLowerCase(Locale.ROOT))) {
      return Double.POSITIVE_INFINITY;
    }
    if (!NUMBER.matcher(text).matches()) {
      throw wrong(
          setting, text, text.contains("{") ? "one number (braces are for tune)" : "a number");
    }
    return Double.parseDouble(text);
  }

  public static int whole(Object setting, String text) {
    double number = number(setting, text);
    if (number != (int) number) {
      throw wrong(setting, text, "a whole number");
    }
    return (int) number;
  }

  public static <E extends Enum<E>> E choice(Object setting, String text, List<E> constants) {
    List<String> words = constants.stream().map(Text::word).toList();
    return constants.get(words.indexOf(word(setting, text, words)));
  }

  public static String word(Object setting, String text, Collection<String> words) {
    String word = text.toLowerCase(Locale.ROOT);
    if (!words.contains(word)) {
      throw wrong(setting, text, "one of " + String.join(", ", words));
    }
    return word;
  }

  /** Reads NAME=VALUE items, none of whose names may repeat. */
  public static Map<String, String> pairs(Object setting, List<String> items, String form) {
    // A name may hold "=", as in the class "<=50K".
    return pairs(setting, items, form, item -> item.lastIndexOf('='));
  }

  public static Map<String, String> pairs(
      Object setting, List<String> items, String form, ToIntFunction<String> split) {
    Map<String, String> pairs = new LinkedHashMap<>();
    for (String item : items) {
      int equals = split.applyAsInt(item);
      if (equals <= 0) {
        throw wrong(setting, item, form);
      }
      String name = item.substring(0, equals).strip();
      if (pairs.put(name, item.substring(equals + 1).strip()) != null) {
        throw new InputException(
            Message.of(setting, " names " + Text.quoted(name) + " twice. Keep one."));
      }
    }
    return pairs;
  }

  public static InputException wrong(Object setting, String text, String expected) {
    return new InputException(
        Message.of(setting, " takes " + expected + ", not " + Text.quoted(text) + "."));
  }
}
