#!/usr/bin/env python3
"""Writes table.c from Debian's unicode-data and unicode-idna packages."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

UNICODE = Path("/usr/share/unicode")
MAPPING_TABLE = "idna/IdnaMappingTable.txt"
PART_BITS = 20

BIDI = {"L": "L", "R": "R", "AL": "R", "AN": "AN", "EN": "EN", "NSM": "NSM"}
JOINING = {
    "D": ["JOINS_NEXT", "JOINS_PREVIOUS"],
    "L": ["JOINS_NEXT"],
    "R": ["JOINS_PREVIOUS"],
    "T": ["TRANSPARENT"],
}
SCRIPTS = {
    "Greek": ["GREEK"],
    "Hebrew": ["HEBREW"],
    "Hiragana": ["JAPANESE"],
    "Katakana": ["JAPANESE"],
    "Han": ["JAPANESE"],
}


class Kind(NamedTuple):
    """A schemac_idna_kind, as C."""

    bidi: str = "0"
    traits: str = "0"
    combining_class: str = "0"


def records(name: str) -> Iterator[tuple[int, list[str]]]:
    """Each code point that a file lists, with its fields."""
    for line in (UNICODE / name).read_text(encoding="utf-8").splitlines():
        points, *fields = (field.strip() for field in line.partition("#")[0].split(";"))
        if points:
            first, _, last = points.partition("..")
            for point in range(int(first, 16), int(last or first, 16) + 1):
                yield point, fields


def values(name: str) -> dict[int, str]:
    return {point: fields[0] for point, fields in records(name)}


def normalisation_set(*wanted: str) -> set[int]:
    listed = records("DerivedNormalizationProps.txt")
    return {point for point, fields in listed if tuple(fields) == wanted}


def allowed_points() -> set[int]:
    """PVALID, CONTEXTJ and CONTEXTO. A third field marks what only UTS #46 allows."""
    return {
        point
        for point, fields in records(MAPPING_TABLE)
        if fields[0] in ("valid", "deviation") and len(fields) < 3
    } - {ord(".")}


def kinds_of(allowed: set[int]) -> dict[int, Kind]:
    bidi = values("extracted/DerivedBidiClass.txt")
    category = values("extracted/DerivedGeneralCategory.txt")
    combining = values("extracted/DerivedCombiningClass.txt")
    joining = values("extracted/DerivedJoiningType.txt")
    script = values("Scripts.txt")
    composing = normalisation_set("NFC_QC", "M")

    def kind(point: int) -> Kind:
        traits = ["MARK"] if category[point].startswith("M") else []
        traits += ["COMPOSES"] if point in composing else []
        traits += JOINING.get(joining.get(point, ""), []) + SCRIPTS.get(script[point], [])
        return Kind(
            "SCHEMAC_BIDI_" + BIDI.get(bidi[point], "NEUTRAL"),
            " | ".join("SCHEMAC_IDNA_" + trait for trait in traits) or "0",
            combining[point],
        )

    return {point: kind(point) for point in allowed}


def ranges(kinds: dict[int, Kind]) -> Iterator[tuple[int, bool, Kind]]:
    """Each range's start, whether it alternates, and its kind."""
    stop = max(kinds) + 2

    def reach(start: int, pattern: list[Kind]) -> int:
        end = start
        while end < stop and kinds.get(end, Kind()) == pattern[(end - start) % len(pattern)]:
            end += 1
        return end

    start = 0
    while start < stop:
        kind = kinds.get(start, Kind())
        solid, alternating = reach(start, [kind]), reach(start, [kind, Kind()])
        yield start, alternating > solid, kind
        start = max(solid, alternating)


def compositions(allowed: set[int]) -> Iterator[int]:
    """Those whose composite, or both of whose parts, a label may hold."""
    excluded = normalisation_set("Full_Composition_Exclusion")
    for whole, fields in records("UnicodeData.txt"):
        parts = fields[4].split()
        if len(parts) == 2 and not parts[0].startswith("<") and whole not in excluded:
            base, mark = (int(part, 16) for part in parts)
            if whole in allowed or {base, mark} <= allowed:
                yield (whole << PART_BITS | base) << PART_BITS | mark


def array(declaration: str, items: list[str], per_line: int) -> str:
    rows = (items[start : start + per_line] for start in range(0, len(items), per_line))
    return f"{declaration}[] = {{\n" + "".join(f"    {', '.join(row)},\n" for row in rows) + "};"


def main() -> None:
    allowed = allowed_points()
    starts = list(ranges(kinds_of(allowed)))
    kinds = sorted({kind for _, _, kind in starts})
    pairs = list(compositions(allowed))
    version = re.findall(r"Version: (\S+)", (UNICODE / MAPPING_TABLE).read_text("utf-8"))[0]
    lines = [
        f"/* Written by make_table.py from the data files of Unicode {version}.",
        " * Copyright Unicode, Inc. Terms of use: https://www.unicode.org/license.txt */",
        "#include <schemac/formats/idna/table.h>",
        "",
        "/* clang-format off */",
        array(
            "const schemac_idna_kind schemac_idna_kinds",
            ["{" + ", ".join(kind) + "}" for kind in kinds],
            per_line=1,
        ),
        "",
        f"const size_t schemac_idna_range_count = {len(starts)};",
        array(
            "const uint32_t schemac_idna_ranges",
            [
                f"0x{start << 8 | alternates << 7 | kinds.index(kind):07X}"
                for start, alternates, kind in starts
            ],
            per_line=8,
        ),
        "",
        f"const size_t schemac_idna_composition_count = {len(pairs)};",
        array(
            "const uint64_t schemac_idna_compositions",
            [f"0x{pair:015X}" for pair in pairs],
            per_line=5,
        ),
    ]
    Path(__file__).with_name("table.c").write_text("\n".join(lines) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
