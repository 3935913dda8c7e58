package libsvm;

import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.ObjectStreamClass;
import java.io.UncheckedIOException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.Arrays;

/**
 * LIBSVM's own classes, in a loader of their own. Structures pass between the two by serialisation.
 */
final class Original {
  private static final ClassLoader LOADER = loader();

  private Original() {}

  private static ClassLoader loader() {
    try {
      return new URLClassLoader(new URL[] {Path.of("target/original.jar").toUri().toURL()}, null);
    } catch (MalformedURLException e) {
      throw new UncheckedIOException(e);
    }
  }

  static Class<?> twin(Class<?> ours) throws ClassNotFoundException {
    return Class.forName(ours.getName(), true, LOADER);
  }

  /** Calls one of its static methods. Arrays of numbers are shared, so that it can fill them. */
  static Object call(String name, Object... arguments) throws Exception {
    Object[] theirs = new Object[arguments.length];
    for (int k = 0; k < theirs.length; k++) {
      theirs[k] =
          arguments[k] instanceof double[] || arguments[k] instanceof int[]
              ? arguments[k]
              : copy(arguments[k], LOADER);
    }
    Method method =
        Arrays.stream(twin(svm.class).getMethods())
            .filter(
                one ->
                    one.getName().equals(name)
                        && one.getParameterTypes()[0] != BufferedReader.class)
            .findFirst()
            .orElseThrow();
    Class<?> printer = twin(svm_print_interface.class);
    twin(svm.class)
        .getMethod("svm_set_print_string_function", printer)
        .invoke(
            null,
            Proxy.newProxyInstance(LOADER, new Class<?>[] {printer}, (proxy, print, text) -> null));
    return copy(method.invoke(null, theirs), svm.class.getClassLoader());
  }

  @SuppressWarnings("BanSerializableRead") // The bytes are those just written.
  private static Object copy(Object value, ClassLoader into)
      throws IOException, ClassNotFoundException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
      out.writeObject(value);
    }
    return new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())) {
      @Override
      protected Class<?> resolveClass(ObjectStreamClass description) throws ClassNotFoundException {
        return Class.forName(description.getName(), false, into);
      }
    }.readObject();
  }
}
