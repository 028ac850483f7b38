"""Small manifests. Most rows hold only a label, so that a worker need not load the language tools."""

import csv
import json
import subprocess
import sys
import time

import psutil

from smallprint.api.example import FOLDER
from smallprint.store import Store

POLICY, APK, LABEL = (FOLDER / "2.0" / name for name in ("privacy.md", "app.apk", "data_safety.csv"))
PATIENCE = 180  # seconds; only a failing test waits this long


def write_manifest(folder, rows):
    path = folder / "apps.csv"
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, list(dict.fromkeys(name for row in rows for name in row)))
        writer.writeheader()
        writer.writerows(rows)
    return path


def label_text(data="Email address"):
    return json.dumps({"collectedData": [{"data": data, "type": "Personal info", "purpose": "Analytics"}]})


def labelled_apps(folder, count):
    (folder / "label.json").write_text(label_text())
    return [{"app": f"app{number:04}", "release": "1", "label": "label.json"} for number in range(count)]


def stored_apps():
    return sorted(ref.id for ref in Store().refs())


def start_batch(manifest, *options, **popen):
    command = [sys.executable, "-m", "smallprint", "batch", str(manifest), "--engine", "rules", *options]
    return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True, **popen)


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.02)
    return result


def has_ended(process):
    try:
        return not process.is_running() or process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True
