"""Quinlan's fourteen days: outlook, temperature, humidity and wind, and whether to play."""

from namulab.tree import Dataset

_DAYS = "0000N 0001N 1000Y 2100Y 2210Y 2211N 1211Y 0100N 0210Y 2110Y 0111Y 1101Y 1010Y 2101N"

TENNIS = Dataset(
    [[int(code) for code in day[:4]] for day in _DAYS.split()],
    [day[4] == "Y" for day in _DAYS.split()],
    n_classes=2,
    n_levels=(3, 3, 2, 2),
)
