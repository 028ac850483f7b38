"""Peak memory and CPU time of auditing a build of 40 dex files and 200 MB of code, made from smaller real APKs.

    python benchmarks/large_build.py APK... [--beside OTHER_CHECKOUT] [--keep LARGE.apk]

The first APK gives the manifest and resources. The largest dex files are copied, and each copy's packages are
renamed, so that its classes are new to the program, as those of a real app of this size are.
"""

import argparse
import os
import re
import subprocess
import sys
import tempfile
import zipfile
import zlib
from pathlib import Path

DEX_FILES = 40
DEX_BYTES = 200_000_000
_DEX = re.compile(r"classes\d*\.dex")
_PACKAGE = re.compile(rb"L(?:com|org|androidx|android/support|kotlinx?|io|net|okhttp3|okio)/")


def renamed(dex: bytes, copy: int) -> bytes:
    body = _PACKAGE.sub(lambda found: b"L%02d" % copy + found[0][3:], dex[12:])
    return dex[:8] + zlib.adler32(body).to_bytes(4, "little") + body


def make(apks: list[Path], target: Path) -> None:
    archives = [zipfile.ZipFile(apk) for apk in apks]
    real = [archive.read(name) for archive in archives for name in archive.namelist() if _DEX.fullmatch(name)]
    uses, total = dict.fromkeys(real, 0), 0
    with zipfile.ZipFile(target, "w") as large:
        for name in archives[0].namelist():
            if not _DEX.fullmatch(name):
                large.writestr(name, archives[0].read(name))
        for number in range(1, DEX_FILES + 1):
            wanted = (DEX_BYTES - total) / (DEX_FILES + 1 - number)
            dex = min(real, key=lambda one: abs(len(one) - wanted) + 500_000 * uses[one])
            large.writestr(f"classes{number if number > 1 else ''}.dex", renamed(dex, number) if uses[dex] else dex)
            uses[dex] += 1
            total += len(dex)
    print(f"{DEX_FILES} dex files, {total / 1e6:.0f} MB, from {sum(map(bool, uses.values()))} real ones")


def measure(checkout: Path, apk: Path) -> None:
    command = [sys.executable, "-m", "smallprint", "audit", "--apk", str(apk), "--no-save"]
    with subprocess.Popen(
        command, cwd=checkout, env=os.environ | {"PYTHONPATH": str(checkout)}, stdout=subprocess.DEVNULL
    ) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"the audit failed in {checkout}")
    print(f"{checkout}: peak {usage.ru_maxrss / 1024:.0f} MB, CPU {usage.ru_utime + usage.ru_stime:.1f} s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("apks", type=Path, nargs="+")
    parser.add_argument("--beside", type=Path)
    parser.add_argument("--keep", type=Path)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        large = (arguments.keep or Path(scratch, "large.apk")).resolve()
        make(arguments.apks, large)
        for checkout in filter(None, (Path(__file__).parents[1], arguments.beside)):
            measure(checkout.resolve(), large)


if __name__ == "__main__":
    main()
