"""CPU time and peak memory of reading a build, beside androguard's AnalyzeAPK and apktool.

    python benchmarks/android_speed.py RESULTS.json APK... [--tools index,taint,audit,androguard,apktool]

Each measurement is a fresh process. They are kept in RESULTS.json, so that a later run can repeat only some tools.

    index       the dex index, call graph, sources and SDKs, imports aside
    taint       the same with taint analysis: all of `read_build`, imports aside
    audit       the whole process of `smallprint audit --apk`
    androguard  `AnalyzeAPK`, imports aside; its whole process is compared with `audit`
    apktool     `apktool d` without resources, the first step of MAPS, which then searches the smali
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

_TIMED = "import sys, time, pathlib\n{}\nstart = time.process_time()\n{}\nprint(time.process_time() - start)"
_OURS = "from smallprint.extractors.android.analysis import Analysis, open_build, read_build"
_SCRIPTS = {
    "index": _TIMED.format(_OURS, "a = Analysis(open_build([pathlib.Path(sys.argv[1])])); a.accesses, a.app.reach"),
    "taint": _TIMED.format(_OURS, "read_build([pathlib.Path(sys.argv[1])])"),
    "androguard": _TIMED.format(
        "from androguard.misc import AnalyzeAPK; from loguru import logger; logger.remove()", "AnalyzeAPK(sys.argv[1])"
    ),
}
TOOLS = ["index", "taint", "audit", "androguard", "apktool"]
Measurement = dict[str, float]


def measure(tool: str, apk: Path) -> Measurement:
    with tempfile.TemporaryDirectory() as scratch:
        smallprint = str(Path(sys.executable).with_name("smallprint"))
        command = {
            "audit": [smallprint, "audit", "--apk", str(apk), "--no-save", "-o", "report.txt"],
            "apktool": ["apktool", "-q", "d", "--no-res", "-p", "framework", "-o", "smali", str(apk)],
        }.get(tool) or [sys.executable, "-c", _SCRIPTS[tool], str(apk)]
        with subprocess.Popen(command, cwd=scratch, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
            output = process.stdout.read() if process.stdout else b""
            _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"{tool} failed on {apk}")
    whole = usage.ru_utime + usage.ru_stime
    return {"cpu": float(output) if tool in _SCRIPTS else whole, "whole": whole, "megabytes": usage.ru_maxrss / 1024}


def print_table(results: dict[str, dict[str, Measurement]]) -> None:
    print("| App |", " | ".join(f"{tool}, s" for tool in TOOLS), "| taint, MB | androguard, MB |")
    print("|---|" + "--:|" * (len(TOOLS) + 2))
    for name, row in results.items():
        times = (f"{row[tool]['cpu']:.2f}" if tool in row else "-" for tool in TOOLS)
        peaks = (f"{row[tool]['megabytes']:.0f}" if tool in row else "-" for tool in ("taint", "androguard"))
        print(f"| {name} |", " | ".join((*times, *peaks)), "|")


def print_ratios(results: dict[str, dict[str, Measurement]]) -> None:
    pairs = [("index", "androguard", "cpu"), ("taint", "androguard", "cpu"), ("audit", "androguard", "whole")]
    for ours, theirs, what in [*pairs, ("audit", "apktool", "whole")]:
        rows = [(row[ours][what], row[theirs][what]) for row in results.values() if ours in row and theirs in row]
        if rows:
            totals, ratios = [sum(column) for column in zip(*rows, strict=True)], sorted(b / a for a, b in rows)
            print(
                f"{ours} against {theirs}, {len(rows)} apps: {totals[0]:.1f} s and {totals[1]:.1f} s, "
                f"{totals[1] / totals[0]:.1f} times less; by app, median {ratios[len(ratios) // 2]:.1f}, "
                f"lowest {', '.join(f'{ratio:.1f}' for ratio in ratios[:3])}"
            )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("results", type=Path)
    parser.add_argument("apks", type=Path, nargs="*")
    parser.add_argument("--tools", default=",".join(TOOLS))
    arguments = parser.parse_args()
    results = json.loads(arguments.results.read_text()) if arguments.results.exists() else {}
    for apk in arguments.apks:
        for tool in arguments.tools.split(","):
            results.setdefault(apk.name, {})[tool] = measure(tool, apk.resolve())
            arguments.results.write_text(json.dumps(results, indent=1))
    print_table(results)
    print_ratios(results)


if __name__ == "__main__":
    main()
