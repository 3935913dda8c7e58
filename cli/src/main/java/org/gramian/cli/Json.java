package org.gramian.cli;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Collection;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;

/** Writes maps, lists and plain values as JSON. A number that is undefined becomes null. */
final class Json {
  private Json() {}

  static void write(Map<String, Object> fields, OutputStream out) throws IOException {
    JsonGenerator json = new JsonFactory().createGenerator(out);
    value(fields, json);
    json.writeRaw('\n');
    json.flush();
  }

  private static void value(Object value, JsonGenerator json) throws IOException {
    if (value instanceof Map<?, ?> map) {
      json.writeStartObject();
      for (Map.Entry<?, ?> entry : map.entrySet()) {
        json.writeFieldName(entry.getKey().toString());
        value(entry.getValue(), json);
      }
      json.writeEndObject();
    } else if (value instanceof Collection<?> items) {
      json.writeStartArray();
      for (Object item : items) {
        value(item, json);
      }
      json.writeEndArray();
    } else if (value instanceof int[] counts) {
      json.writeArray(counts, 0, counts.length);
    } else if (value instanceof Optional<?> optional) {
      value(optional.isPresent() ? optional.get() : OptionalDouble.empty(), json);
    } else if (value instanceof OptionalDouble number) {
      value(number.orElse(Double.NaN), json);
    } else if (value instanceof Double number && !Double.isFinite(number)) {
      json.writeNull();
    } else {
      json.writeObject(value);
    }
  }
}
