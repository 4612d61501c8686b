"""The entry point that places.sh starts: PACKAGES CHECKOUT JOBS UV MODE [WORD...]."""

import sys
from pathlib import Path


def main() -> int:
    root = Path(__file__).parents[1]
    sys.path.insert(0, str(root))
    from launcher.places import Places

    packages, checkout, jobs, uv, mode, *words = sys.argv[1:]
    places = Places(root, Path(packages), Path(checkout), Path(jobs), uv or None)
    if mode == "command":
        from launcher import command

        return command.run(places, words)
    from launcher import slash

    return slash.handle(places, mode)


if __name__ == "__main__":
    sys.exit(main())
