"""Finding English that was left in Korean text."""

import re

# What a Korean textbook also leaves in Latin letters.
_KEPT = re.compile(
    r"""`[^`]*`  # marked as code
    | \w*_\w* | \{[^{}]*\} | [\w.-]*\.(?:json|csv|xlsx?|py|namulab)\b | https?://\S+  # code
    | \b(?:[A-Z\d]{2,}|scikit-learn|rpart|log|min|None|balanced|learned|abstain|criterion)\b
    | \b(?:Anderson|Fisher|Breiman|Friedman|Olshen|Stone|Quinlan|Wolberg|Mangasarian|Street)\b
    | \b(?:Cendrowska|Kass|Gorman|Williams|Fraser|Efron|Hastie|Johnstone|Tibshirani)\b""",
    re.VERBOSE | re.ASCII,
)

# All that is shown or spoken, but for formulas, code, and what is marked as another language.
_WORDS = """() => {
  // The last is the list of kept tables, which other tests have named.
  const skipped = `.katex, code, pre, textarea, script, style, [lang]:not([lang=ko]),
    .stack:has(> .lab-keeping) option`;
  const spoken = ["aria-label", "aria-valuetext", "title", "placeholder", "alt"];
  const texts = [document.title];
  for (const element of document.body.querySelectorAll("*")) {
    if (element.closest(skipped)) continue;
    texts.push(...spoken.map((name) => element.getAttribute(name)));
    const own = [...element.childNodes].map((node) => (node instanceof Text ? node.data : " "));
    texts.push(own.join(""));
  }
  return texts.join(" ");
}"""


def english_in(text):
    return sorted(set(re.findall("[A-Za-z]{3,}", _KEPT.sub(" ", text))))


def english_on(page):
    return english_in(page.evaluate(_WORDS))
