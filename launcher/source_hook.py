"""Copied into a checkout's thin environment, where it runs at every interpreter start.

It makes the pinned packages and the plugin's source importable, in membench's own child processes
too. The source's bytecode goes to the cache: PYTHONPYCACHEPREFIX would move every package's as well.
"""

from __future__ import annotations

import os
import site
import sys
from importlib.machinery import FileFinder, SourceFileLoader


def install(root: str, packages: str, bytecode: str) -> None:
    inside = root + os.sep

    def moved(path: str) -> str:
        return os.path.join(bytecode, path[len(inside) :]) if path.endswith(".pyc") else path

    class Loader(SourceFileLoader):
        def get_data(self, path: str) -> bytes:
            return super().get_data(moved(path) if path.startswith(inside) else path)

        def set_data(self, path: str, data: bytes, *, _mode: int = 0o666) -> None:  # type: ignore[override]
            super().set_data(moved(path) if path.startswith(inside) else path, data, _mode=_mode)

    source = os.path.join(root, "src")
    ours = (source + os.sep, os.path.join(root, "examples") + os.sep)

    def finder_for(folder: str) -> FileFinder:
        # Python also asks about the path of a script that it is about to run.
        if not ((folder + os.sep).startswith(ours) and os.path.isdir(folder)):
            raise ImportError("not the plugin's source")
        return FileFinder(folder, (Loader, [".py"]))

    if source not in sys.path:  # Some versions read a virtual environment's .pth files twice.
        sys.path_hooks.insert(0, finder_for)
        sys.path.append(source)
        site.addsitedir(packages)
