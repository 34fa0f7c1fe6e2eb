#!/usr/bin/env python3
"""Prints runtime/powers_of_ten.c."""

LEAST_POWER = -327
MOST_POWER = 323


def leading_bits(power: int) -> int:
    """The first 128 bits of ten to the power, rounded down."""
    scaled = (10 ** (power - LEAST_POWER) << 2000) // 10**-LEAST_POWER
    return scaled >> (scaled.bit_length() - 128)


def main() -> None:
    print("/* Made by make_powers_of_ten.py. */")
    print("#include <schemac/powers_of_ten.h>\n")
    print("#if SCHEMAC_HAS_POWERS")
    print("const uint64_t schemac_powers_of_ten[][2] = {")
    entries = [
        "{0x%016X, 0x%016X}," % divmod(leading_bits(power), 1 << 64)
        for power in range(LEAST_POWER, MOST_POWER + 1)
    ]
    for first in range(0, len(entries), 2):
        print("   ", *entries[first : first + 2])
    print("};\n#endif")


if __name__ == "__main__":
    main()
