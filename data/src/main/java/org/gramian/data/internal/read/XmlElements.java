package org.gramian.data.internal.read;

import java.io.IOException;
import java.io.Reader;
import java.util.Optional;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.gramian.InputException;
import org.gramian.data.internal.table.Place;
import org.gramian.internal.text.Text;

/** Walks the elements of an XML document. It reads no DTD, and so nothing outside the document. */
final class XmlElements {
  private final String source;

  private final XMLStreamReader xml;

  XmlElements(String source, Reader text) throws IOException {
    this.source = source;

    XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
    factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
    try {
      this.xml = factory.createXMLStreamReader(text);
    } catch (XMLStreamException e) {
      throw malformed(source, e);
    }
  }

  /** Enters the next child of the open element, or leaves that element and returns false. */
  boolean nextChild() throws IOException {
    int event;
    do {
      event = advance();
    } while (event != XMLStreamConstants.START_ELEMENT
        && event != XMLStreamConstants.END_ELEMENT
        && event != XMLStreamConstants.END_DOCUMENT);
    return event == XMLStreamConstants.START_ELEMENT;
  }

  /** Returns all the text in the open element, and leaves it. */
  String text() throws IOException {
    StringBuilder content = new StringBuilder();
    for (int depth = 1; depth > 0; ) {
      switch (advance()) {
        case XMLStreamConstants.START_ELEMENT -> depth++;
        case XMLStreamConstants.END_ELEMENT -> depth--;
        case XMLStreamConstants.CHARACTERS, XMLStreamConstants.CDATA ->
            content.append(xml.getText());
        default -> {}
      }
    }
    return content.toString().strip();
  }

  /** Checks that nothing follows the outermost element. */
  void finish() throws IOException {
    while (xml.getEventType() != XMLStreamConstants.END_DOCUMENT) {
      advance();
    }
  }

  String name() {
    return xml.getLocalName();
  }

  Optional<String> attribute(String name) {
    return Optional.ofNullable(xml.getAttributeValue(null, name));
  }

  long line() {
    return xml.getLocation().getLineNumber();
  }

  private int advance() throws IOException {
    try {
      return xml.next();
    } catch (XMLStreamException e) {
      throw malformed(source, e);
    }
  }

  private static InputException malformed(String source, XMLStreamException e) throws IOException {
    if (e.getNestedException() instanceof IOException failure) {
      throw failure;
    }
    String cause =
        String.valueOf(e.getMessage())
            .replaceFirst("(?s).*Message: ", "")
            .replaceFirst(".*Unicode: 0xffff.*", "it is not in the encoding of its start");
    long line = e.getLocation() == null ? 0 : e.getLocation().getLineNumber();
    return new InputException(
        new Place(source, line)
            + ": the XML is malformed ("
            + Text.printable(cause)
            + "). Correct it, or export the file again.",
        e);
  }
}
