"""Checked values for options."""

import argparse
import math
from collections.abc import Callable

from membench_plugin.options import NUMBERS, WHOLE_NUMBERS


def whole_number(lowest: int, highest: int) -> Callable[[str], int]:
    def parse(typed: str) -> int:
        try:
            if lowest <= (value := int(typed)) <= highest:
                return value
        except ValueError:
            pass
        raise argparse.ArgumentTypeError(f'"{typed}" is not a whole number from {lowest:,} to {highest:,}')

    return parse


def number(lowest: float, highest: float = math.inf) -> Callable[[str], float]:
    def parse(typed: str) -> float:
        try:
            if math.isfinite(value := float(typed)) and lowest <= value <= highest:
                return value
        except ValueError:
            pass
        limits = f"of {lowest:g} or more" if highest == math.inf else f"from {lowest:g} to {highest:g}"
        raise argparse.ArgumentTypeError(f'"{typed}" is not a number {limits}')

    return parse


def limited(name: str) -> Callable[[str], float]:
    """For an option that the Python API has too, with the same limits."""
    return whole_number(*WHOLE_NUMBERS[name]) if name in WHOLE_NUMBERS else number(*NUMBERS[name])
