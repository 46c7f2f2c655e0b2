#!/usr/bin/env python3
"""Prints the table in src/notation/letter_case.cpp, for the Unicode that this Python has."""

import sys
import textwrap
import unicodedata


def shift_of(code: int) -> int:
    """By Unicode's simple case folding, which never makes one letter several."""
    for folded in chr(code).casefold(), chr(code).lower():
        if len(folded) == 1:
            return ord(folded) - code
    return 0


runs: list[list[int]] = []
for code in range(0x80, sys.maxunicode + 1):
    if (shift := shift_of(code)) == 0:
        continue
    # Where the shift is 1, capitals and small letters take turns.
    if runs and runs[-1][1:] == [code - (2 if shift == 1 else 1), shift]:
        runs[-1][1] = code
    else:
        runs.append([code, code, shift])

cells = " ".join(f"{{0x{first:X},_0x{last:X},_{shift}}}," for first, last, shift in runs)
print(f"// Of Unicode {unicodedata.unidata_version}, beyond ASCII, from scripts/letter_case.py.")
print(f"// clang-format off\nconstexpr std::array<Capitals, {len(runs)}> capitals{{{{")
print(textwrap.indent(textwrap.fill(cells, 96), "    ").replace("_", " "))
print("}};\n// clang-format on")
