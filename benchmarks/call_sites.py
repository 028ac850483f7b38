"""Holds the dex index equal to androguard's reading of the same files: who calls what, by full signature.

python benchmarks/call_sites.py BUILD...
"""

import argparse
import sys
from collections import Counter
from pathlib import Path

from smallprint.extractors.android.archive import open_build
from smallprint.extractors.android.dex import Program, load_program

Method = tuple[str, str, str]  # class, name and prototype, as descriptors
_CODES = {"void": "V", "boolean": "Z", "long": "J"} | {
    name: name[0].upper() for name in ("byte", "short", "char", "int", "float", "double")
}
_INVOKES = {*range(0x6E, 0x73), *range(0x74, 0x79)}


def _descriptor(name: str) -> str:
    element = name.partition("[")[0]
    return "[" * name.count("[") + _CODES.get(element, f"L{element.replace('.', '/')};")


def _method(program: Program, method: int) -> Method:
    returns, parameters = program.signature(method)
    prototype = f"({''.join(map(_descriptor, parameters))}){_descriptor(returns)}"
    return _descriptor(program.class_of(method)), program.name_of(method), prototype


def our_call_sites(dex: bytes) -> set[tuple[Method, Method]]:
    program = load_program("build", [("classes.dex", dex)])
    methods = [_method(program, method) for method in range(len(program.method_class))]
    return {(methods[caller], methods[callee]) for caller in range(len(methods)) for callee in program.callees(caller)}


def androguard_call_sites(dex: bytes) -> set[tuple[Method, Method]]:
    from androguard.core.dex import DEX
    from loguru import logger

    logger.disable("androguard")
    parsed = DEX(dex)
    methods = [
        (item.get_class_name(), item.get_name(), item.get_descriptor().replace(" ", ""))
        for item in parsed.get_methods()
    ]
    return {
        (methods[method.get_method_idx()], methods[instruction.get_ref_kind()])
        for defined in parsed.get_classes()
        for method in defined.get_methods()
        for instruction in method.get_instructions()
        if instruction.get_op_value() in _INVOKES
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("builds", type=Path, nargs="+")
    totals: Counter[str] = Counter()
    for path in parser.parse_args().builds:
        counts: Counter[str] = Counter()
        for blob in open_build([path]).dex:
            ours, theirs = our_call_sites(blob.data), androguard_call_sites(blob.data)
            counts.update(files=1, sites=len(theirs), differing=len(ours ^ theirs))
        print(f"{path.name}: {counts['sites']:,} calls, {counts['differing']} differing", flush=True)
        totals += counts
    print(f"All: {totals['sites']:,} calls in {totals['files']} dex files, {totals['differing']} differing")
    sys.exit(totals["differing"] > 0)


if __name__ == "__main__":
    main()
