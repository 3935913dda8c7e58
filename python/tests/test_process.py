import os
import re
import signal
import subprocess
import sys
import threading
import zipfile
from pathlib import Path

import jpype
import numpy as np
import pytest

import gramian
from gramian import _jvm
from gramian._calls import call

PACKAGE = Path(__file__).parents[1]
FIT = "gramian.SVC().fit([[0], [1]], [0, 1]).predict([[0.9]])[0]"


def test_the_wheel_works_alone_in_silence_and_keeps_an_archive(tmp_path, script):
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "--no-hooks", "-t", "wheel", "-d", tmp_path],
        cwd=PACKAGE,
        check=True,
    )
    with zipfile.ZipFile(next(tmp_path.glob("gramian-*-py3-none-any.whl"))) as wheel:
        wheel.extractall(tmp_path / "site")
        assert {"gramian/py.typed", "gramian/java/licenses/README.md"} <= set(wheel.namelist())
    code = f"""
import gramian, jpype
assert "site" in gramian.__file__ and not jpype.isJVMStarted()
assert {FIT} == 1
assert gramian.Regressor().fit(["CCO", "CC(=O)N", "c1ccccc1O"], [1, 2, 3.5]).kernel_
backend = jpype.JClass("org.gramian.internal.arithmetic.Backend").simd().isPresent()
assert backend == {bool(_simd())}
"""
    done = script(code, package=tmp_path / "site", XDG_CACHE_HOME=str(tmp_path))
    assert (done.returncode, done.stdout, done.stderr) == (0, "", "")
    again = script(
        f"import gramian; {FIT}",
        package=tmp_path / "site",
        XDG_CACHE_HOME=str(tmp_path),
        GRAMIAN_OPTS="-Xlog:class+load",
    )
    assert re.search(r"org\.gramian\.Vector source: shared objects file", again.stdout)


def _simd():
    """Says whether the processor has what the SIMD back end needs, as far as Linux tells."""
    _jvm.start()
    return (
        _jvm._says("/proc/cpuinfo", " fma ")
        or _jvm.java("internal.arithmetic.Backend").simd().isPresent()
    )


def test_it_joins_a_jvm_that_is_running(script):
    done = script(
        f"""
import gramian, jpype
jpype.startJVM()
model = gramian.Regressor(types={{"1": "molecule"}}).fit(["CCO", "CCN", "CO"], [1, 2, 3.5])
print({FIT}, "wl" in model.kernel_)
"""
    )
    assert done.stdout == "1 True\n", done.stderr


def test_python_ends_though_another_thread_started_the_jvm(script):
    done = script(
        f"import gramian, threading; threading.Thread(target=lambda: print({FIT})).start()"
    )
    assert (done.returncode, done.stdout) == (0, "1\n")


def test_without_java_the_error_says_how_to_get_it(monkeypatch):
    def find_none():
        raise jpype.JVMNotFoundException("No JVM shared library file found.")

    monkeypatch.setattr(_jvm, "_owner", None)
    monkeypatch.setattr(jpype, "isJVMStarted", lambda: False)
    monkeypatch.setattr(jpype, "getDefaultJVMPath", find_none)
    with pytest.raises(RuntimeError, match=r"needs Java 17 or later\. Install it"):
        gramian.SVC().fit([[0], [1]], [0, 1])


def test_a_fork_is_refused_rather_than_left_to_hang(monkeypatch):
    _jvm.start()
    monkeypatch.setattr(os, "getpid", lambda: -1)
    with pytest.raises(RuntimeError, match="spawn"):
        gramian.SVC().fit([[0], [1]], [0, 1])


@pytest.mark.parametrize("model", [gramian.SVC(C=1e4), gramian.Classifier(C=1e4)])
def test_ctrl_c_stops_a_fit_and_the_next_one_works(model):
    random = np.random.default_rng(0)
    X, y = random.normal(size=(100_000, 8)), random.integers(2, size=100_000)
    _jvm.start()
    # A job in the background inherits the order to ignore this signal.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    before = set(threading.enumerate())
    threading.Timer(0.7, signal.raise_signal, [signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        model.fit(X, y)
    for thread in set(threading.enumerate()) - before:
        thread.join(30)
        assert not thread.is_alive()
    assert model.fit(X[:20], y[:20]).score(X[:20], y[:20]) == 1


@pytest.mark.parametrize("page", ["README.md", "docs/python.md"])
def test_the_manuals_python_runs(page, tmp_path, monkeypatch):
    blocks = re.findall(r"(?s)```python\n(.*?)```", (PACKAGE.parent / page).read_text("utf-8"))
    assert blocks
    monkeypatch.chdir(tmp_path)
    exec("".join(blocks).replace('"examples/', f'"{PACKAGE.parent.as_posix()}/examples/'), {})


def test_a_wrapped_lack_of_memory_is_a_memory_error():
    def close_after_running_out(_):
        spare = _jvm.java("java.lang.OutOfMemoryError")()
        spare.addSuppressed(spare)

    with pytest.raises(MemoryError, match="GRAMIAN_OPTS"):
        call(close_after_running_out)
