"""Builds the jars that the wheel holds."""

import os
import subprocess
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class Jars(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        checkout = Path(self.root).parent
        maven = checkout / ("mvnw.cmd" if os.name == "nt" else "mvnw")
        # A source distribution has its jars already.
        if not Path(self.root, "PKG-INFO").exists():
            arguments = "--batch-mode --quiet -Dquick -Dmaven.test.skip -pl python -am package"
            if not maven.exists() or subprocess.call([maven, *arguments.split()], cwd=checkout):
                raise RuntimeError(
                    "Gramian's jars could not be built. That takes the whole repository, "
                    "a JDK, 17 or later, and the first time a network."
                )
