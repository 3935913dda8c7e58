import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="session", autouse=True)
def own_cache(tmp_path_factory):
    os.environ["XDG_CACHE_HOME"] = str(tmp_path_factory.mktemp("cache"))


@pytest.fixture
def examples():
    return ROOT / "examples"


@pytest.fixture
def pumps(examples):
    table = pd.read_csv(examples / "pumps.csv")
    return table.drop(columns="worn"), table["worn"]


@pytest.fixture
def blobs():
    """Three classes that overlap, and a number that depends on the same rows."""
    random = np.random.default_rng(0)
    classes = random.integers(3, size=150)
    rows = random.normal(size=(150, 4)) + 1.5 * np.eye(4)[classes]
    return rows, classes, np.sin(rows[:, 0]) + rows[:, 1] / 2 + random.normal(size=150) / 10


@pytest.fixture
def command_line(tmp_path):
    """Runs a command in the temporary folder, and returns what it printed."""
    jar = ROOT / "cli/target/gramian.jar"
    home = os.environ.get("JAVA_HOME")
    java = Path(home, "bin/java") if home else "java"

    def run(*arguments):
        command = [java, "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-jar", jar, *arguments]
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        return done.stdout

    return run


@pytest.fixture
def script(tmp_path):
    """Runs Python in a process of its own."""

    def run(code, package=ROOT / "python", **variables):
        return subprocess.run(
            [sys.executable, "-c", code],
            cwd=tmp_path,
            env=os.environ | {"PYTHONPATH": str(package)} | variables,
            capture_output=True,
            text=True,
            timeout=120,
        )

    return run
