"""Worked arithmetic as formulas: TeX in a notebook, and plain text when printed."""

import re
from abc import ABC, abstractmethod

from namulab.base.quantity import Quantity
from namulab.base.working import Line, number

_PLAIN = {
    r"\\frac\{([\d.]+)\}\{([\d.]+)\}": r"\1/\2",
    r"\\frac\{([^{}]*)\}\{([^{}]*)\}": r"(\1) / (\2)",
    r"\\(?:left|right|textstyle|operatorname)|[{}]": "",
    r"\\log_2": " log₂ ",
    r"\\ln": " ln ",
    r"\\times": " × ",
    r"\\approx": "≈",
    r"\\cdots": "…",
    r"\\sum_\w": "Σ",
    r"\\bar y": "ȳ",
    r"\^2": "²",
    r"(?<!e)-": "−",
    r"\\|(?<= ) +": "",
}


class Formulas(ABC):
    @abstractmethod
    def _named_lines(self) -> list[Line]:
        """The sums in order, each under the name to show."""

    def __repr__(self) -> str:
        lines = []
        for line in self._named_lines():
            formula = _formula(line)
            for tex, plain in _PLAIN.items():
                formula = re.sub(tex, plain, formula)
            lines.append(f"{line.name} = {formula}")
        return "\n".join(lines)

    def _repr_latex_(self) -> str:
        lines = (rf"\text{{{line.name}}} &= {_formula(line)}" for line in self._named_lines())
        return r"$$\begin{aligned}" + r" \\ ".join(lines) + r"\end{aligned}$$"


def _formula(line: Line) -> str:
    tex = re.sub(r"\\rounded\{(.*?)\}", lambda found: f"{float(found[1]):.5g}", line.tex)
    return tex + _result(line.result)


def _result(result: Quantity) -> str:
    decimal = f"{result.value:.5g}"
    rounded = f" = {decimal}" if float(decimal) == result.value else rf" \approx {decimal}"
    return (
        f" = {number(result)}{rounded}" if result.fraction and result.fraction[1] > 1 else rounded
    )
