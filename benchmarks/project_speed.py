"""CPU time and peak memory of `smallprint audit --source`, on a project grown to a number of source files.

    python benchmarks/project_speed.py PROJECT CODE_FOLDER [FILES]

The files of CODE_FOLDER, such as `src`, are copied beside themselves until the project has FILES (2,000) of them, and
node_modules gets 20,000 more. It runs on Linux.
"""

import resource
import shutil
import subprocess
import sys
import tempfile
from itertools import cycle, islice
from pathlib import Path

ENDINGS = (".kt", ".java", ".dart", ".ts", ".tsx", ".js", ".jsx", ".cs")


def main(project: Path, code: str, wanted: int) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        root = Path(shutil.copytree(project, Path(scratch, "app"), symlinks=True))
        files = sorted(path for path in (root / code).rglob("*") if path.suffix in ENDINGS)
        copies = []
        for number, path in enumerate(islice(cycle(files), max(wanted - len(files), 0))):
            copies.append(Path(shutil.copy(path, path.with_name(f"c{number}{path.name}"))))
        if (entry := root / code / "main.dart").exists():  # else the copies would be left out as never imported
            imports = "".join(f"import '{path.relative_to(entry.parent)}';\n" for path in copies)
            entry.write_text(imports + entry.read_text())
        for number in range(20_000):
            folder = root / "node_modules" / f"p{number // 20}"
            folder.mkdir(parents=True, exist_ok=True)
            (folder / f"{number}.js").write_text("module.exports = 1")
        command = [sys.executable, "-m", "smallprint", "audit", "--source", str(root), "--no-save"]
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
        used = resource.getrusage(resource.RUSAGE_CHILDREN)
        megabytes = sum(path.stat().st_size for path in (*files, *copies)) / 1e6
        seconds = used.ru_utime + used.ru_stime
        print(
            f"{len(files) + len(copies)} files, {megabytes:.0f} MB: {seconds:.1f} CPU s, {used.ru_maxrss / 1e3:.0f} MB"
        )


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2], int(sys.argv[3]) if len(sys.argv) > 3 else 2000)
