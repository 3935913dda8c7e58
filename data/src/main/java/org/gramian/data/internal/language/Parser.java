package org.gramian.data.internal.language;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.gramian.InputException;
import org.gramian.data.internal.io.Decimals;

/**
 * Reads the kernel language.
 *
 * <pre>
 * kernel   = call [ "[" column { "," column } "]" ]
 * call     = name [ "(" [ argument { "," argument } ] ")" ]
 * argument = name "=" number
 * </pre>
 */
final class Parser {
  private static final Pattern NAME = Pattern.compile("[\\p{L}_][\\p{L}\\p{N}_]*");
  private static final Pattern NUMBER =
      Pattern.compile("[-+]?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d+)?");
  private static final Pattern BARE_COLUMN = Pattern.compile("[^\\s,\\[\\]()\"']+");

  private final KernelText source;
  private final String text;
  private int position;

  private Parser(KernelText source) {
    this.source = source;
    this.text = source.text();
  }

  static Expression parse(KernelText source) {
    Parser parser = new Parser(source);
    Expression kernel = parser.kernel();
    if (parser.skipSpace() < parser.text.length()) {
      throw parser.expected("the end");
    }
    return kernel;
  }

  private Expression kernel() {
    Expression call = call();
    return take('[') ? new Expression.Selection(call, listUpTo(']', this::column)) : call;
  }

  private Expression call() {
    int start = skipSpace();
    String name = token(NAME, "the name of a kernel");
    boolean hasArguments = take('(') && !take(')');
    return new Expression.Call(
        name, hasArguments ? listUpTo(')', this::argument) : List.of(), start);
  }

  private Expression.Argument argument() {
    int start = skipSpace();
    String name = token(NAME, "a parameter, written as name=value,");
    if (!take('=')) {
      throw expected("\"=\" and a value");
    }
    return new Expression.Argument(name, Decimals.parse(token(NUMBER, "a number")), start);
  }

  private ColumnPattern column() {
    int start = skipSpace();
    if (take('"') || take('\'')) {
      return new ColumnPattern(quoted(start), true, start);
    }
    return new ColumnPattern(token(BARE_COLUMN, "the name of a column"), false, start);
  }

  private String quoted(int opening) {
    StringBuilder content = new StringBuilder();
    while (position < text.length()) {
      char c = text.charAt(position++);
      if (c == text.charAt(opening)) {
        return content.toString();
      }
      content.append(c == '\\' && position < text.length() ? text.charAt(position++) : c);
    }
    throw source.error(opening, "this quote is never closed.");
  }

  private <E> List<E> listUpTo(char closing, Supplier<E> item) {
    List<E> items = new ArrayList<>();
    do {
      items.add(item.get());
    } while (take(','));
    if (!take(closing)) {
      throw expected("\",\" or \"" + closing + "\"");
    }
    return items;
  }

  private String token(Pattern pattern, String description) {
    Matcher matcher = pattern.matcher(text).region(skipSpace(), text.length());
    if (!matcher.lookingAt()) {
      throw expected(description);
    }
    position = matcher.end();
    return matcher.group();
  }

  private boolean take(char expected) {
    boolean found = skipSpace() < text.length() && text.charAt(position) == expected;
    position += found ? 1 : 0;
    return found;
  }

  private int skipSpace() {
    while (position < text.length() && Character.isWhitespace(text.charAt(position))) {
      position++;
    }
    return position;
  }

  private InputException expected(String what) {
    return source.error(position, "expected " + what + " here.");
  }
}
