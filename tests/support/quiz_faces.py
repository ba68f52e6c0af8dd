"""What a printed sheet and its key say of a question, in a form that outlasts the engine."""

import hashlib
import json

from namulab.bridge.dispatch import answer, plain
from namulab.quiz.catalogue import make_question


def _rounded(data):
    if isinstance(data, dict):
        return {key: _rounded(value) for key, value in data.items()}
    if isinstance(data, list):
        return [_rounded(item) for item in data]
    return round(data, 7) + 0.0 if type(data) in (int, float) else data


def _figure(figure):
    """The rows behind a drawn tree or tiles are in the question's link to the lab."""
    if figure["form"] == "groups":
        return [[group["name"], group["counts"]] for group in figure["groups"]]
    return [figure["header"], figure["rows"]] if figure["form"] == "grid" else figure["form"]


def face(question):
    key, lab = question["answer"], question["lab"]
    is_drawn = any(figure["form"] in ("tree", "tiles") for figure in question["figures"])
    rows = lab["table"] or [lab["query"].get("labels"), lab["query"].get("x")]
    if key["form"] == "choice":
        keyed = [[option["label"], option["right"]] for option in key["options"]]
    else:
        keyed = key["values"] if key["form"] == "list" else [key["value"], key["places"]]
    figures = [_figure(figure) for figure in question["figures"]]
    return _rounded([question["prompt"], figures, rows if is_drawn else None, keyed])


def digest(question):
    return hashlib.sha256(json.dumps(face(question), sort_keys=True).encode()).hexdigest()[:6]


def digests_of_kind(kind, count):
    """Of the questions that seeds 0, 1, 2… give."""
    return [digest(plain(make_question(kind, seed))) for seed in range(count)]


def asked_by(link):
    """Each question of a link, given as its parameters, as "kind seed digest"."""
    questions = json.loads(answer("quiz.questions", json.dumps(link)))["result"]
    return [f"{each['kind']} {each['seed']} {digest(each)}" for each in questions]
