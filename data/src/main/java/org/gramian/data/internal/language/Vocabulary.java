package org.gramian.data.internal.language;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.stream.Stream;
import org.gramian.InputException;
import org.gramian.data.Arguments;
import org.gramian.data.KernelProvider;
import org.gramian.data.KernelType;
import org.gramian.data.Parameter;
import org.gramian.data.internal.encode.Field;
import org.gramian.data.internal.io.Decimals;
import org.gramian.internal.text.Text;

/** The names of the language: its rules, its own kernel types, and those of plug-ins. */
final class Vocabulary {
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

  private static final List<String> RULES =
      Arrays.stream(Rule.values()).filter(rule -> !rule.isInfix()).map(Rule::word).toList();

  private final KernelText source;
  private final Map<String, KernelType<?>> types = new LinkedHashMap<>();

  /** An argument as it is written. */
  record Written(String name, String value, int position) {}

  /** Finds the plug-ins. A name with two meanings is refused, since a model holds only the name. */
  Vocabulary(KernelText source) {
    this.source = source;
    for (List<KernelType<?>> group :
        List.of(VectorTypes.ALL, SequenceTypes.ALL, TreeTypes.ALL, GraphTypes.ALL, plugins())) {
      for (KernelType<?> type : group) {
        if (types.put(type.name(), type) != null
            || (!(type instanceof BuiltIn) && RULES.contains(type.name()))) {
          throw new InputException(
              "the plug-in "
                  + type.getClass().getName()
                  + " names its kernel "
                  + Text.quoted(type.name())
                  + ", which is taken. Rename or remove it.");
        }
      }
    }
  }

  private static List<KernelType<?>> plugins() {
    List<KernelType<?>> found = new ArrayList<>();
    try {
      ServiceLoader.load(KernelType.class).forEach(found::add);
      ServiceLoader.load(KernelProvider.class).forEach(found::add);
    } catch (ServiceConfigurationError e) {
      throw new InputException(
          "a kernel plug-in could not be loaded: " + e.getMessage() + ". Mend or remove it.", e);
    }
    return found;
  }

  /**
   * Without an operand, the polynomial and the functions of a distance are leaves over the linear
   * kernel.
   */
  Node call(String name, List<Node> operands, List<Written> written, int position) {
    boolean isRule = RULES.contains(name) && !(operands.isEmpty() && types.containsKey(name));
    Optional<KernelType<?>> type = isRule ? Optional.empty() : Optional.of(type(name, position));
    Optional<String> fault = fault(name, isRule, operands);
    if (fault.isPresent()) {
      throw source.error(position, name + fault.get());
    }
    for (Node part : isRule ? List.<Node>of() : operands.stream().flatMap(Node::all).toList()) {
      if (!part.site().brackets().isEmpty()) {
        throw source.error(
            part.site().position(),
            "the base of wl has no columns of its own. Put the brackets after wl(...).");
      }
    }
    List<Parameter> declared =
        type.map(KernelType::declared).orElseGet(() -> Rule.of(name).declared());
    return new Node(
        name, type, arguments(name, declared, written), operands, new Node.Site(position));
  }

  private KernelType<?> type(String name, int position) {
    KernelType<?> type = types.get(name);
    if (type != null) {
      return type;
    }
    throw FOREIGN.containsKey(name)
        ? source.error(position, "this kernel is called \"" + FOREIGN.get(name) + "\" here.")
        : source.unknown(
            position,
            "there is no built-in or plug-in kernel",
            name,
            Stream.concat(types.keySet().stream(), RULES.stream()).distinct().toList());
  }

  private static Optional<String> fault(String name, boolean isRule, List<Node> operands) {
    if (name.equals(GraphTypes.WL.name())) {
      return Optional.of(" takes one base kernel. Join several with \"+\".")
          .filter(unused -> operands.size() > 1);
    }
    if (!isRule || Rule.of(name) == Rule.CONSTANT) {
      return Optional.of(
              " takes no other kernel. To choose its columns, write " + name + "()[a, b].")
          .filter(unused -> !operands.isEmpty());
    }
    if (Rule.of(name) != Rule.MKL && operands.size() != 1) {
      return Optional.of(" takes one kernel, as in " + name + "(linear()).");
    }
    return Optional.of(
            " needs each new row's value with itself, which precomputed() does not have. Apply it to the matrix beforehand.")
        .filter(
            unused ->
                Rule.of(name) != Rule.MKL
                    && Rule.of(name) != Rule.POLYNOMIAL
                    && operands
                        .get(0)
                        .leaves()
                        .anyMatch(leaf -> leaf.field().kind() == Field.Kind.MATRIX));
  }

  private Arguments arguments(String kernel, List<Parameter> declared, List<Written> written) {
    Map<String, Object> given = new HashMap<>();
    for (Written one : written) {
      Parameter parameter =
          declared.stream()
              .filter(candidate -> candidate.name().equals(one.name))
              .findFirst()
              .orElseThrow(
                  () ->
                      source.unknown(
                          one.position,
                          kernel + " has no parameter",
                          one.name,
                          declared.stream().map(Parameter::name).toList()));
      if (given.put(one.name, value(parameter, one)) != null) {
        throw source.error(one.position, one.name + " is given twice. Keep one.");
      }
    }
    if (kernel.equals(Rule.GAUSSIAN.word())
        && given.remove("sigma") instanceof Double sigma
        && given.put("gamma", 1 / (2 * sigma * sigma)) != null) {
      throw source.error(
          written.stream()
              .filter(one -> one.name.equals("sigma"))
              .findFirst()
              .orElseThrow()
              .position,
          "gamma and sigma both set the width. Keep one.");
    }
    return new Arguments(declared, given);
  }

  private Object value(Parameter parameter, Written one) {
    if (parameter.usual() instanceof String) {
      return one.value;
    }
    boolean isFlag = parameter.usual() instanceof Boolean;
    if (isFlag
        ? !one.value.matches("(?i)true|false")
        : !parameter.range().test(Decimals.parse(one.value))) {
      throw source.error(one.position, one.name + " must be " + parameter.expected() + ".");
    }
    return isFlag ? (Object) Boolean.parseBoolean(one.value) : (Object) Decimals.parse(one.value);
  }
}
