#!/usr/bin/env python3
"""Writes foldings.c from Debian's unicode-data package."""

from dataclasses import dataclass
from pathlib import Path

SOURCE = Path("/usr/share/unicode/CaseFolding.txt")


@dataclass
class Run:
    """A schemac_folding."""

    first: int
    last: int
    step: int
    distance: int


def runs_of(lines: list[str]) -> list[Run]:
    """The common and the simple foldings beyond ASCII."""
    runs: list[Run] = []
    for fields in (line.split("; ") for line in lines if not line.startswith("#")):
        if len(fields) < 3 or fields[1] not in "CS" or int(fields[0], 16) < 0x80:
            continue
        point = int(fields[0], 16)
        distance = int(fields[2], 16) - point
        step = point - runs[-1].last if runs and runs[-1].distance == distance else 0
        if step in (1, 2) and runs[-1].step in (0, step):
            runs[-1].last, runs[-1].step = point, step
        else:
            runs.append(Run(point, point, 0, distance))
    return runs


def main() -> None:
    lines = SOURCE.read_text(encoding="utf-8").splitlines()
    rows = [
        f"{{0x{run.first:X}, {run.last - run.first + 1}, {int(run.step == 2)}, {run.distance}}},"
        for run in runs_of(lines)
    ]
    table = "\n".join("    " + " ".join(rows[i : i + 3]) for i in range(0, len(rows), 3))
    Path(__file__).with_name("foldings.c").write_text(
        f"/* Written by make_foldings.py from {lines[0].lstrip('# ')}. Do not edit. */\n"
        "#include <schemac/enrich/foldings.h>\n\n"
        "/* clang-format off */\n"
        f"const schemac_folding schemac_foldings[] = {{\n{table}\n}};\n"
        "/* clang-format on */\n\n"
        "const size_t schemac_folding_count = sizeof schemac_foldings / sizeof *schemac_foldings;\n",
        encoding="utf-8",
    )


if __name__ == "__main__":
    main()
