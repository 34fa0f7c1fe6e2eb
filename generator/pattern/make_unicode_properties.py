#!/usr/bin/env python3
"""Prints unicode_properties.inc, the properties that ECMA-262 lets a pattern name in \\p{...}.

Usage: make_unicode_properties.py /usr/share/unicode > unicode_properties.inc

The folder is the Unicode Character Database, as Debian's unicode-data installs it.
"""

import sys
import textwrap
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

CodePoints = set[int]

ALL: CodePoints = set(range(0x110000))

BINARY_FILES: list[str] = [
    "PropList.txt",
    "DerivedCoreProperties.txt",
    "DerivedNormalizationProps.txt",
    "extracted/DerivedBinaryProperties.txt",
    "emoji/emoji-data.txt",
]

# The binary properties of ECMA-262 that the database defines, by their short names.
BINARY_PROPERTIES: list[str] = """
    AHex Alpha Bidi_C Bidi_M CI Cased CWCF CWCM CWL CWKCF CWT CWU Dash DI Dep Dia Emoji EComp EMod
    EBase EPres ExtPict Ext Gr_Base Gr_Ext Hex IDSB IDST IDC IDS Ideo Join_C LOE Lower Math NChar
    Pat_Syn Pat_WS QMark Radical RI STerm SD Term UIdeo Upper VS WSpace XIDC XIDS
""".split()


def records(path: Path) -> Iterator[list[str]]:
    for line in path.read_text(encoding="utf-8").splitlines():
        if data := line.partition("#")[0].strip():
            yield [field.strip() for field in data.split(";")]


def members_by_value(*paths: Path) -> dict[str, CodePoints]:
    members: dict[str, CodePoints] = defaultdict(set)
    for path in paths:
        for span, values in (record[:2] for record in records(path)):
            first, _, last = span.partition("..")
            for value in values.split():
                members[value].update(range(int(first, 16), int(last or first, 16) + 1))
    return members


def value_names(database: Path, wanted: str) -> list[list[str]]:
    aliases = records(database / "PropertyValueAliases.txt")
    return [names for owner, *names in aliases if owner == wanted]


def base_26(number: int) -> str:
    """Capital letters, but for the last digit."""
    text = chr(ord("a") + number % 26)
    while number := number // 26:
        text = chr(ord("A") + number % 26) + text
    return text


def print_row(kind: str, names: list[str], members: CodePoints) -> None:
    edges = sorted(members ^ {member + 1 for member in members})
    gaps = "".join(base_26(edge - before) for before, edge in zip([0, *edges], edges))
    lines = "\n".join(f' "{line}"' for line in textwrap.wrap(gaps, 94))
    print(f'{{{kind}, "{" ".join(dict.fromkeys(names))}",\n{lines}}},')


def print_categories(database: Path) -> None:
    categories = members_by_value(database / "extracted/DerivedGeneralCategory.txt")
    for names in value_names(database, "gc"):
        prefixes = ("Ll", "Lt", "Lu") if names[0] == "LC" else names[0]
        parts = [members for name, members in categories.items() if name.startswith(prefixes)]
        print_row("CATEGORY", names, set().union(*parts))
    print_row("BINARY", ["Assigned"], ALL - categories["Cn"])


def print_scripts(database: Path) -> None:
    scripts = members_by_value(database / "Scripts.txt")
    scripts["Unknown"] = ALL.difference(*scripts.values())
    extensions = members_by_value(database / "ScriptExtensions.txt")
    extended: CodePoints = set().union(*extensions.values())
    for names in value_names(database, "sc"):
        if members := scripts[names[1]]:
            print_row("SCRIPT", names, members)
            with_extensions = (members - extended) | extensions[names[0]]
            if with_extensions != members:
                print_row("EXTENDED_SCRIPT", names, with_extensions)


def print_binary_properties(database: Path) -> None:
    properties = members_by_value(*(database / name for name in BINARY_FILES))
    aliases = {names[0]: names for names in records(database / "PropertyAliases.txt")}
    for short_name in BINARY_PROPERTIES:
        print_row("BINARY", aliases[short_name], properties[aliases[short_name][1]])
    print_row("BINARY", ["Any"], ALL)
    print_row("BINARY", ["ASCII"], set(range(0x80)))


def main(database: Path) -> None:
    title = (database / "Scripts.txt").read_text(encoding="utf-8").partition("\n")[0]
    version = title.removeprefix("# Scripts-").removesuffix(".txt")
    print(f"/* Made by make_unicode_properties.py from the Unicode Character Database {version},")
    print(" * copyright Unicode, Inc., under the Unicode License. unicode.c reads the rows. */")
    print_categories(database)
    print_scripts(database)
    print_binary_properties(database)


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(Path(sys.argv[1]))
