package org.gramian.data.internal.language;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.gramian.InputException;
import org.gramian.data.internal.io.Decimals;
import org.gramian.internal.text.Numbers;

/**
 * Reads the kernel language.
 *
 * <pre>
 * sum      = product { "+" product }
 * product  = factor { "*" factor } [ "*" number ]
 * factor   = number "*" factor | ( call | "(" sum ")" ) [ "[" column { "," column } "]" ]
 * call     = name [ "(" [ item { "," item } ] ")" ]
 * item     = name "=" ( number | word | quoted text ) | sum
 * </pre>
 */
final class Parser {
  private static final int DEEPEST = 50;
  private static final int MOST_CALLS = 2000;
  private static final Pattern NAME = Pattern.compile("[\\p{L}_][\\p{L}\\p{N}_]*");
  private static final Pattern PARAMETER = Pattern.compile(NAME.pattern() + "(?=\\s*=)");
  private static final Pattern NUMBER =
      Pattern.compile("[-+]?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d+)?");
  private static final Pattern VALUE = Pattern.compile(NUMBER.pattern() + "|" + NAME.pattern());
  private static final Pattern LAST_WEIGHT =
      Pattern.compile("(?>" + NUMBER.pattern() + ")\\s*($|[-+,)])");

  static final Pattern BARE_COLUMN = Pattern.compile("[^\\s,\\[\\]()\"']+");

  private final KernelText source;
  private final String text;
  private final Vocabulary vocabulary;
  private int position;
  private int depth;
  private int calls;

  private Parser(KernelText source) {
    this.source = source;
    this.text = source.text();
    this.vocabulary = new Vocabulary(source);
  }

  static Node parse(KernelText source) {
    Parser parser = new Parser(source);
    Node kernel = parser.sum();
    if (parser.skipSpace() < parser.text.length()) {
      throw parser.expected("\"+\", \"*\" or the end");
    }
    return kernel;
  }

  private Node sum() {
    List<Node> terms = new ArrayList<>();
    do {
      terms.add(product());
    } while (take('+'));
    if (take('-')) {
      throw source.error(
          position - 1, "a difference of kernels is not a kernel. Use \"+\" or \"*\".");
    }
    return Node.of(Rule.SUM, terms);
  }

  private Node product() {
    List<Node> factors = new ArrayList<>(List.of(factor()));
    OptionalDouble last = OptionalDouble.empty();
    while (last.isEmpty() && take('*')) {
      if (isNext(LAST_WEIGHT)) {
        last = OptionalDouble.of(weight());
      } else {
        factors.add(factor());
      }
    }
    Node product = Node.of(Rule.PRODUCT, factors);
    return last.isPresent() ? product.times(last.getAsDouble()) : product;
  }

  private Node factor() {
    if (++depth > DEEPEST) {
      throw source.error(
          skipSpace(), "kernels may nest " + DEEPEST + " deep at most. Simplify it.");
    }
    Node factor = isNext(NUMBER) ? weighted() : selections(take('(') ? enclosed() : call());
    depth--;
    return factor;
  }

  private Node weighted() {
    int start = skipSpace();
    double weight = weight();
    if (!take('*')) {
      throw source.error(
          start,
          "a number is not a kernel. Write name=value for a parameter, or constant(value="
              + Numbers.exact(weight)
              + ").");
    }
    return factor().times(weight);
  }

  private double weight() {
    int start = skipSpace();
    double weight = Decimals.parse(token(NUMBER, "a number"));
    if (!(weight > 0 && Double.isFinite(weight))) {
      throw source.error(start, "a weight must be a positive number.");
    }
    return weight;
  }

  private Node enclosed() {
    Node inner = sum();
    if (!take(')')) {
      throw expected("\")\"");
    }
    return inner;
  }

  private Node selections(Node kernel) {
    if (!take('[')) {
      return kernel;
    }
    List<ColumnPattern> columns = new ArrayList<>();
    itemsUpTo(']', () -> columns.add(column()));
    return kernel.selecting(columns);
  }

  private Node call() {
    int start = skipSpace();
    if (++calls > MOST_CALLS) {
      throw source.error(
          start,
          "an expression may name "
              + Numbers.grouped(MOST_CALLS)
              + " kernels at most. Simplify it.");
    }
    String name = token(NAME, "the name of a kernel");
    List<Node> operands = new ArrayList<>();
    List<Vocabulary.Written> arguments = new ArrayList<>();
    if (take('(') && !take(')')) {
      itemsUpTo(
          ')',
          () -> {
            if (isNext(PARAMETER)) {
              arguments.add(argument());
            } else {
              operands.add(sum());
            }
          });
    }
    return vocabulary.call(name, operands, arguments, start);
  }

  private Vocabulary.Written argument() {
    int start = skipSpace();
    String name = token(NAME, "a parameter");
    take('=');
    int opening = skipSpace();
    String value =
        take('"') || take('\'')
            ? quoted(opening)
            : token(VALUE, "a number, true, false or text in quotes");
    return new Vocabulary.Written(name, value, start);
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

  private void itemsUpTo(char closing, Runnable item) {
    do {
      item.run();
    } while (take(','));
    if (!take(closing)) {
      throw expected("\",\" or \"" + closing + "\"");
    }
  }

  private boolean isNext(Pattern pattern) {
    return pattern.matcher(text).region(skipSpace(), text.length()).lookingAt();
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
    if (text.startsWith("{", position)) {
      return source.error(position, "braces list candidates for tune. Give one value here.");
    }
    return source.error(position, "expected " + what + " here.");
  }
}
