"""A table that is hard to draw: twelve classes, long names, a date, many categories and gaps."""

import numpy as np

# In Korean, so that a Korean page may be searched for English whatever it shows of the table.
AREA = "서울특별시 강남구 테헤란로에 있는 건물의 전용 면적(제곱미터)"
ZONE = "국토의계획및이용에관한법률에따른용도지역"
ZONES = [f"제{number}종 일반주거지역(7층 이하)" for number in range(1, 15)]
GRADES = [f"{letter}등급: 가격대가 비슷한 주택의 묶음" for letter in "가나다라마바사아자차카타"]


def awkward_columns(rows=240):
    rng = np.random.default_rng(0)
    area, zone = rng.uniform(20, 200, rows).round(2), rng.integers(len(ZONES), size=rows)
    built = np.datetime64("1990-01-01") + rng.integers(11_000, size=rows)
    grade = (area - 20) // 30 * 2 + zone % 2
    grade = np.where(rng.random(rows) < 0.15, rng.integers(len(GRADES), size=rows), grade)
    return {
        AREA: np.where(rng.random(rows) < 0.1, None, area).tolist(),
        ZONE: [ZONES[at] for at in zone],
        "준공일": built.astype(str).tolist(),
        "등급": [GRADES[int(at)] for at in grade],
    }
