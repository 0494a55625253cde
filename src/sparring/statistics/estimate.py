"""A value with its 95% interval."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import hypot
from typing import Any


@dataclass(frozen=True)
class Estimate:
    value: float
    low: float
    high: float

    @classmethod
    def of(cls, row: Mapping[str, Any]) -> "Estimate":
        return cls(row["value"], row["low"], row["high"])

    @property
    def sign(self) -> int:
        """0 if the interval holds 0."""
        return int(self.low > 0) - int(self.high < 0)

    def times(self, factor: float) -> "Estimate":
        return Estimate(self.value * factor, *sorted((self.low * factor, self.high * factor)))

    def within(self, lowest: float, highest: float) -> "Estimate":
        return Estimate(*(min(max(number, lowest), highest) for number in (self.value, self.low, self.high)))

    def __add__(self, other: "Estimate") -> "Estimate":
        """Of independent estimates. Variances are recovered from the bounds (Zou and Donner 2008)."""
        value = self.value + other.value
        below = hypot(self.value - self.low, other.value - other.low)
        return Estimate(value, value - below, value + hypot(self.high - self.value, other.high - other.value))

    def __sub__(self, other: "Estimate") -> "Estimate":
        return self + other.times(-1)
