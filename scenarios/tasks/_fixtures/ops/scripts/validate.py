"""Checks the service files and the alerts."""

import json
import sys
from pathlib import Path

ROOT = Path(__file__).parent.parent
SERVICE_KEYS = {"name", "image", "replicas", "memory_mb", "timeout_seconds"}
ALERT_KEYS = {"name", "metric", "above", "notify"}


def faults():
    for path in sorted(ROOT.glob("services/*.json")):
        service = json.loads(path.read_text())
        for key in sorted(SERVICE_KEYS - set(service)):
            yield f"{path.name}: {key} is missing"
        if service.get("name") != path.stem:
            yield f"{path.name}: the name must be that of the file"
    for alert in json.loads((ROOT / "alerts.json").read_text()):
        for key in sorted(ALERT_KEYS - set(alert)):
            yield f"alert {alert.get('name')}: {key} is missing"


if __name__ == "__main__":
    sys.exit("\n".join(faults()) or None)
