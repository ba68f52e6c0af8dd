"""The Quiz page as a learner works it, with the native package to say what should be on it."""

import json
import re
from contextlib import contextmanager

from playwright.sync_api import expect

from namulab.bridge.dispatch import plain
from namulab.bridge.quiz import questions
from namulab.quiz.catalogue import PROBLEMS, TOPICS
from namulab.quiz.editions import NEWEST
from tests.support.keyboard import tab_to
from tests.support.quiz_solver import reply_to
from tests.support.quiz_words import messages

PROGRESS_KEY = "namulab/quiz/progress/"


def native_quiz(seed, count=10, topics=(), numbers=None):
    return plain(questions(list(topics), str(count), str(seed), numbers))


def native_round(seed, count, topics):
    """What practice deals after `fix_practice_seed`, to a learner without progress."""
    return native_quiz(f"{NEWEST}-{seed}", count, topics)


def opening_with(kind):
    """The route of a one-question quiz that asks `kind`, and that question."""
    topic = next(topic for topic in TOPICS if kind in PROBLEMS[topic])
    seed = next(s for s in range(100) if native_quiz(s, 1, [topic])[0]["kind"] == kind)
    return f"#/quiz?topics={topic}&count=1&seed={seed}", native_quiz(seed, 1, [topic])[0]


def fixed_seed(seed):
    """A script after which practice, which draws its seed from 100,000, draws `seed`.

    The later digits still vary, since messages to the worker draw their names from them.
    """
    draw = f"({seed + 0.25} + random() / 2) / 100000"
    return f"{{ const random = Math.random; Math.random = () => {draw} }}"


@contextmanager
def fix_practice_seed(page, seed):
    page.evaluate(f"() => {{ window.random = Math.random; {fixed_seed(seed)} }}")
    yield
    page.evaluate("() => { Math.random = window.random }")


def worded(sentence, language="en"):
    def shown(match):
        value = sentence["values"][match[1]]
        return value if isinstance(value, str) else f"{value:g}"

    return re.sub(r"\{(\w+)\}", shown, messages(language)[sentence["code"]])


def right_reply(question):
    if not question["prompt"]["code"].startswith("concepts."):
        return reply_to(question)
    codes = [option["label"]["code"] for option in question["answer"]["options"]]
    return codes.index(f"concepts.{question['kind']}.right.text")


def wrong_reply(question):
    """A modelled mistake, and the sentence that should diagnose it."""
    answer = question["answer"]
    if answer["form"] == "choice":
        place = [option["right"] for option in answer["options"]].index(False)
        return place, answer["options"][place]["why"]
    name, value = next(iter(answer["mistakes"].items()))
    text = " ".join(map(str, value)) if answer["form"] == "list" else f"{value:.3f}"
    return text, {"code": f"problems.mistake.{name}", "values": {}}


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def submit(page, reply):
    card = page.locator(".quiz-card")
    if isinstance(reply, int):
        card.get_by_role("radio").nth(reply).check()
    else:
        card.get_by_role("textbox").fill(reply)
    card.locator("[type=submit]").click()
    expect(card.locator("[data-verdict]")).to_be_visible()
    return card.locator("[data-verdict]").get_attribute("data-verdict")


def key_in(page, reply):
    if isinstance(reply, int):
        tab_to(page.locator(".quiz-card [type=radio]"))
        page.keyboard.press("Space")
        tab_to(page.locator(f".quiz-options label:nth-of-type({reply + 1}) input"), "ArrowDown")
    else:
        tab_to(page.locator(".quiz-card [type=text]"))
        page.keyboard.press("ControlOrMeta+a")
        page.keyboard.type(reply)
    page.keyboard.press("Enter")


def stored_progress(page):
    record = page.evaluate("(key) => localStorage.getItem(key)", PROGRESS_KEY)
    return record and json.loads(record)["value"]


def stored_kinds(page):
    text = stored_progress(page)
    return json.loads(text)["kinds"] if text else {}
