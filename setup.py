"""Adds to pyproject.toml what only Cargo knows: the version, and the dependencies' licences."""

import sys
from pathlib import Path

from setuptools import setup

sys.path.insert(0, "python")
import notices

metadata = notices.cargo_metadata()
Path("THIRD-PARTY-NOTICES.txt").write_text(notices.render(metadata), encoding="utf-8")

crate = next(package for package in metadata["packages"] if package["name"] == "mazemill")
setup(
    version=crate["version"],
    description=crate["description"],
    keywords=crate["keywords"],
    # The stable ABI, so that one wheel serves Python 3.10 and all later versions.
    options={"bdist_wheel": {"py_limited_api": "cp310"}},
)
