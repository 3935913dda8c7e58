package org.gramian;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The words of a note or an error, with the settings that they point to kept apart. */
public final class Message {
  /** Strings and settings. No two strings are neighbours, so equal messages have equal parts. */
  private final List<Object> parts;

  private Message(List<Object> parts) {
    this.parts = parts;
  }

  /** Joins settings, other messages, and the text of anything else. */
  public static Message of(Object... pieces) {
    List<Object> parts = new ArrayList<>();
    for (Object piece : pieces) {
      for (Object part : piece instanceof Message message ? message.parts : List.of(piece)) {
        int last = parts.size() - 1;
        if (part instanceof Setting) {
          parts.add(part);
        } else if (last >= 0 && parts.get(last) instanceof String before) {
          parts.set(last, before + part);
        } else {
          parts.add(part.toString());
        }
      }
    }
    return new Message(parts);
  }

  /** Returns the settings, in the order in which they are named. */
  public List<Setting> settings() {
    return parts.stream().filter(Setting.class::isInstance).map(Setting.class::cast).toList();
  }

  /** Returns the text, with each setting spelt by this function. */
  public String spelt(Function<Setting, String> spelling) {
    StringBuilder text = new StringBuilder();
    for (Object part : parts) {
      text.append(part instanceof Setting setting ? spelling.apply(setting) : part);
    }
    return text.toString();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Message message && parts.equals(message.parts);
  }

  @Override
  public int hashCode() {
    return parts.hashCode();
  }

  /** Returns the text, with each setting spelt as in Java. */
  @Override
  public String toString() {
    return spelt(Setting::call);
  }
}
