"""Scores what is found in real source projects against a model-labelled reading of them.

    python benchmarks/projects.py benchmarks/projects_test.yaml FOLDER

FOLDER holds a checkout of each repository in the list, as OWNER+NAME. The reading lists the third parties that the
release ships or sends to, whether or not the catalogue has them, and the Play types that the app's own code reads or
sends. So a type counts as found only with a line of that code, and not by an SDK maker's word alone.
"""

import sys
from collections import Counter
from pathlib import Path

import yaml

import smallprint


def main(readings: Path, folder: Path) -> None:
    totals: dict[str, Counter[str]] = {"sdks": Counter(), "types": Counter(), "types, without leads": Counter()}
    for name, reading in yaml.safe_load(readings.read_bytes()).items():
        try:
            report = smallprint.audit(source=folder / name.replace("/", "+") / reading.get("folder", ""), save=False)
            sdks, flows = report.sdks, [flow for flow in report.flows if flow.sites and flow.data.play]
        except smallprint.InputError as error:
            print(error)
            sdks, flows = (), []
        found = {
            "sdks": {sdk.id for sdk in sdks if sdk.state != "stub"},
            "types": {flow.data.play[0].removeprefix("PSL_") for flow in flows},
            "types, without leads": {flow.data.play[0].removeprefix("PSL_") for flow in flows if not flow.lead},
        }
        for what, ours in found.items():
            theirs = set(reading[what.partition(",")[0]])
            totals[what].update(right=len(ours & theirs), found=len(ours), labelled=len(theirs))
            if ours != theirs and what in reading:
                print(f"{name} {what}: extra {sorted(ours - theirs)}, missed {sorted(theirs - ours)}")
    for what, count in totals.items():
        precision, recall = count["right"] / count["found"], count["right"] / count["labelled"]
        print(f"{what}: precision {precision:.2f} of {count['found']}, recall {recall:.2f} of {count['labelled']}")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
