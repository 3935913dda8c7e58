"""Keeps an archive of Java's classes, which halves the time of later starts."""

import atexit
import contextlib
import hashlib
import os
import subprocess
import tempfile
from pathlib import Path

import jpype


def options_for(library: str, jars: list[Path], others: list[str]) -> list[str]:
    """Returns the options that use the archive of this JVM, or else have one made at exit."""
    try:
        cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "gramian")
        cache.mkdir(parents=True, exist_ok=True)
        files = [Path(library), Path(jpype.__file__), *jars]
        # An upgrade keeps the first part of the name, so that its archive replaces the old one.
        place = _digest(files)
        archive = cache / f"{place}-{_digest([file.stat().st_mtime_ns for file in files])}.jsa"
        if archive.exists():
            return [f"-XX:SharedArchiveFile={archive}"] if archive.stat().st_size else []
        work = tempfile.TemporaryDirectory(prefix="gramian", ignore_cleanup_errors=True)
    except (OSError, RuntimeError):
        return []
    jpype.onJVMStart(lambda: atexit.register(_make, archive, work, _command(others), os.getpid()))
    return [f"-XX:DumpLoadedClassList={Path(work.name, 'classes')}"]


def _digest(facts: object) -> str:
    return hashlib.sha256(repr(facts).encode()).hexdigest()[:12]


def _command(options: list[str]) -> list[str]:
    known = jpype.JClass("java.lang.System").getProperty
    return [
        str(Path(str(known("java.home")), "bin", "java")),
        *options,
        "--add-modules=jdk.incubator.vector",
        "-Xshare:dump",
        *("-cp", str(known("java.class.path"))),
    ]


def _make(
    archive: Path, work: "tempfile.TemporaryDirectory[str]", command: list[str], owner: int
) -> None:
    if owner != os.getpid():
        return
    draft = archive.with_suffix(f".{owner}")
    files = [f"-XX:SharedClassListFile={work.name}/classes", f"-XX:SharedArchiveFile={draft}"]
    with contextlib.suppress(OSError), work:
        if archive.exists():
            return
        for old in archive.parent.glob(archive.name.partition("-")[0] + "-*.jsa"):
            old.unlink()
        if subprocess.run(command + files, capture_output=True, check=False).returncode:
            # An empty archive stands for one that cannot be made, so that this is tried only once.
            draft.unlink(missing_ok=True)
            draft.touch()
        draft.replace(archive)
