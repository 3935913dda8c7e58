package org.gramian.data.internal.report;

import java.util.List;
import java.util.stream.Collectors;
import org.gramian.internal.text.Numbers;
import org.gramian.internal.text.Text;

/** A piece of a page. Text can get into one only by being escaped. */
final class Html {
  static final Html EMPTY = new Html("");

  private final String markup;

  private Html(String markup) {
    this.markup = markup;
  }

  static Html text(Object text) {
    return new Html(
        Text.printable(text.toString())
            .replace("&", "&amp;")
            .replace("<", "&lt;")
            .replace(">", "&gt;")
            .replace("\"", "&quot;"));
  }

  /** Takes the names and the values of the attributes in turn. */
  static Element tag(String name, Object... attributes) {
    StringBuilder start = new StringBuilder("<").append(name);
    for (int k = 0; k < attributes.length; k += 2) {
      Object value =
          attributes[k + 1] instanceof Double number
              ? Numbers.rounded(number, 4)
              : attributes[k + 1];
      start.append(' ').append(attributes[k]).append("=\"").append(text(value)).append('"');
    }
    return new Element(name, start.append('>').toString());
  }

  static Html joined(List<Html> pieces) {
    return new Html(pieces.stream().map(Html::toString).collect(Collectors.joining()));
  }

  /** An element that still lacks its content. */
  record Element(String name, String start) {
    Html of(Html... children) {
      return of(List.of(children));
    }

    Html of(List<Html> children) {
      return new Html(start + joined(children) + "</" + name + ">");
    }

    Html saying(Object text) {
      return of(text(text));
    }
  }

  static Html figure(String title, String caption, Html... content) {
    return tag("figure")
        .of(tag("h3").saying(title), joined(List.of(content)), tag("figcaption").saying(caption));
  }

  @Override
  public String toString() {
    return markup;
  }
}
