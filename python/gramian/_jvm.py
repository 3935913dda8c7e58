"""Starts the JVM when it is first needed."""

import os
import shlex
import threading
from functools import cache
from pathlib import Path
from typing import Any, TypeAlias

import joblib
import jpype

from gramian import _archive

Java: TypeAlias = Any
"""An object or a class of Java's, which has no static type here."""

_BUNDLE = Path(__file__).with_name("java")
_HOW_TO_GET_JAVA = (
    "Gramian needs Java 17 or later. Install it, as with `conda install -c conda-forge openjdk` "
    "or `apt install default-jre-headless`, or set JAVA_HOME to its folder."
)

_starting = threading.Lock()
_owner: int | None = None


def start() -> None:
    """Makes sure that this process has a JVM which knows Gramian."""
    global _owner
    with _starting:
        if _owner is None:
            _launch()
            _owner = os.getpid()
    if _owner != os.getpid():
        raise RuntimeError(
            "This process was forked after Gramian had started its JVM, which cannot run in a "
            'fork. Use joblib, or multiprocessing.get_context("spawn").'
        )


@cache
def java(name: str) -> Java:
    """Returns a class by its full name, or one of Gramian's by what follows `org.gramian.`."""
    return jpype.JClass(name if name.startswith("java.") else f"org.gramian.{name}")


def path_of(path: str | os.PathLike[str]) -> Java:
    # Java keeps the working directory that it started in.
    return java("java.nio.file.Paths").get(str(Path(path).absolute()))


def share_of_cores() -> float:
    """Returns how much of the machine is this process's, as joblib tells its workers."""
    threads = os.environ.get("OMP_NUM_THREADS", "")
    return min(1, int(threads) / _cores()) if threads.isdecimal() and int(threads) > 0 else 1


def _cores() -> int:
    return int(joblib.cpu_count())


def _launch() -> None:
    # Gramian's own jars go first, since most classes are found in them.
    jars = sorted(_BUNDLE.glob("*.jar"), key=lambda jar: ("gramian" not in jar.name, jar))
    if not jars:
        raise RuntimeError(f"{_BUNDLE} has no jars. Install the package with pip.")
    if jpype.isJVMStarted():
        for jar in jars:
            jpype.addClassPath(jar)
    else:
        try:
            library, options = jpype.getDefaultJVMPath(), _options()
            jpype.startJVM(
                *_archive.options_for(library, jars, options),
                *options,
                jvmpath=library,
                classpath=jars,
                # An older Java must get as far as telling its version.
                ignoreUnrecognized=True,
                # Otherwise JPype takes Ctrl-C for itself.
                interrupt=True,
            )
        except (OSError, RuntimeError, ValueError) as failure:
            raise RuntimeError(f"{_HOW_TO_GET_JAVA} ({failure})") from None
        # At exit, the JVM would wait for ever for the thread that started it.
        java("java.lang.Thread").detach()
    version = jpype.getJVMVersion()[0]
    if version < 17:
        raise RuntimeError(f"{_HOW_TO_GET_JAVA} (This is Java {version}.)")


def _options() -> list[str]:
    """Returns those of the command line's launcher, and then the user's."""
    options = shlex.split((_BUNDLE / "jvm.options").read_text(), comments=True)
    # Signals are Python's.
    options.append("-Xrs")
    # This lets the back end load the Vector API without the JVM's warning.
    options.append("--add-exports=java.base/jdk.internal.module=ALL-UNNAMED")
    options.append("--enable-native-access=ALL-UNNAMED")
    if _says("/proc/cpuinfo", "avx512vl"):
        options.append("-XX:UseAVX=3")
    if _says("/sys/kernel/mm/transparent_hugepage/enabled", "[madvise]"):
        options.append("-XX:+UseTransparentHugePages")
    if share_of_cores() < 1:
        options.append(f"-XX:ActiveProcessorCount={round(share_of_cores() * _cores())}")
    return options + os.environ.get("GRAMIAN_OPTS", "").split()


def _says(file: str, text: str) -> bool:
    return os.access(file, os.R_OK) and text in Path(file).read_text()
