"""Java's model, in a form that can be pickled."""

import os

from gramian._calls import call
from gramian._jvm import Java, java, path_of


class Model:
    """A pickle holds the model file, and unpickling starts no JVM."""

    def __init__(self, loaded: Java = None, saved: bytes = b"") -> None:
        self._loaded = loaded
        self._saved = saved

    def __reduce__(self) -> tuple[type["Model"], tuple[None, bytes]]:
        return Model, (None, self._saved or call(lambda _: self._file()))

    def in_java(self) -> Java:
        if self._loaded is None:
            file = java("java.io.ByteArrayInputStream")(self._saved)
            self._loaded = java("pipeline.Model").load(file, "the pickle")
            self._saved = b""
        return self._loaded

    def save(self, path: str | os.PathLike[str]) -> None:
        call(lambda _: self.in_java().save(path_of(path)))

    def _file(self) -> bytes:
        file = java("java.io.ByteArrayOutputStream")()
        self.in_java().save(file)
        return bytes(memoryview(file.toByteArray()))
