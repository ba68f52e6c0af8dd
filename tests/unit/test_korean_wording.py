"""The Korean messages and lessons hold no English, and call each thing by one name."""

import re

import pytest

from tests.support.korean import english_in
from tests.unit.test_messages import PACKAGE, ROOT, SITE, read

MESSAGES = [*sorted(SITE.glob("ko/*.json")), *sorted(PACKAGE.glob("ko/*.json"))]
PROSE = [*sorted(ROOT.glob("web/lessons/ko/*.md")), *ROOT.glob("docs/*.ko.md")]

# What is not written, and what is written in its place.
VARIANTS = {
    "세요": "십시오",
    "아니오": "아니요",
    "의사 ?결정 ?(나무|트리)": "결정 트리",
    "루트|리프(?!트)": "뿌리, 잎",
    "임계값|결측치": "임곗값, 결측값",
    "과적합": "과대적합",
    "오분류율": "오류율",
    "다중 분할": "다지 분할",
    "분할 정보량": "분할 정보",
    "정책": "처리 방식",
    "기준선": "기준 모델",
    "시험 데이터|테스트 세트": "시험 세트",
    "시간순 폴드": "시간 폴드",
    "표준(편차|오차)": "표준 편차, 표준 오차",
    "자료": "데이터",
    "파머": "팔머",
    "실습실": "실험실",
    "쌍반점": "세미콜론",
}
# The name of the other language, a parameter's name, and Python as it is typed.
IN_ENGLISH = {"shell.json": {"English"}, "lab.json": {"missing"}}
IN_ENGLISH["notebook.json"] = {"python", "row", "show", "site", "top"}
IN_ENGLISH["script.json"] = {"Lab", "Namu", "pandas"}
PYTHON = {"DecisionTreeClassifier", "DecisionTreeRegressor", "ReadOptions", "NaN", "namulab"}
PYTHON |= {"entropy", "fit", "gini", "kinds", "model", "row", "save", "shape", "species", "table"}


def named(file):
    return str(file.relative_to(ROOT))


@pytest.mark.parametrize("file", MESSAGES, ids=named)
def test_no_message_is_left_in_english(file):
    allowed = PYTHON if file == PACKAGE / "ko" / "package.json" else IN_ENGLISH.get(file.name, ())
    assert set(english_in(" ".join(read(file).values()))) <= set(allowed)


@pytest.mark.parametrize("file", MESSAGES + PROSE, ids=named)
def test_each_thing_has_one_name(file):
    text = file.read_text("utf-8")
    if file.name == "glossary.md":  # Its last column is for other books' words.
        text = re.sub(r"[^|]*\|$", "", text, flags=re.MULTILINE)
    assert {old: new for old, new in VARIANTS.items() if re.search(old, text)} == {}
