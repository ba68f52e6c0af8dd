import re
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from tests.support.app import NARROW, PATIENCE_MS
from tests.support.keyboard import tab_to


def gain(page):
    return page.locator(".cut-sum mark")


def test_it_opens_on_one_picture_with_gini_alone(app):
    page = app.open("#/split")
    expect(page.locator(".strip-tile")).to_have_count(10)
    expect(page.locator("details[open]")).to_have_count(0)
    expect(page.locator(".split-stage")).not_to_contain_text(
        re.compile("entropy|The best cut", re.I)
    )


def test_dragging_finds_the_best_cut_and_the_link_keeps_it(app):
    page = app.open("#/split")
    third, sixth = (page.locator(".strip-tile").nth(at).bounding_box() for at in (2, 5))
    page.mouse.move(third["x"] + third["width"], third["y"])
    page.mouse.down()
    page.mouse.move(sixth["x"] + sixth["width"], sixth["y"], steps=6)
    page.mouse.up()
    expect(gain(page)).to_have_text("0.333")
    expect(page.get_by_text("The best cut")).to_be_visible()
    expect(page).to_have_url(re.compile(r"cut=6$"))


def test_the_keyboard_moves_the_cut_and_the_arithmetic_follows(app):
    page = app.open("#/split?labels=0,1,0,0,0,1,0&open=arithmetic")
    expect(page.locator(".worked")).to_contain_text("9/245 ≈ 0.037")
    page.get_by_role("slider", name="The cut").press("ArrowLeft")
    expect(page.locator(".worked")).to_contain_text("4/147 ≈ 0.027")
    page.keyboard.press("End")
    expect(page.locator(".worked")).to_contain_text("Left: x ≤ 6.5")


def test_no_cut_falls_inside_equal_values(app):
    page = app.open("#/split?labels=0,1,1,0&x=10,10,20,30")
    expect(page.locator(".strip-join")).to_have_count(1)
    slider = page.get_by_role("slider", name="The cut")
    slider.press("Home")
    expect(slider).to_have_attribute("aria-valuetext", "x ≤ 15")


def test_units_and_places_can_be_changed(app):
    page = app.open("#/split?labels=0,0,1,1&criterion=entropy&open=arithmetic")
    expect(gain(page)).to_have_text("1.000")
    page.get_by_role("radio", name="nats").check()
    page.get_by_label("Decimal places").select_option("5")
    expect(gain(page)).to_have_text("0.69315")
    page.go_back()
    expect(gain(page)).to_have_text("0.693")


def test_a_mistake_stands_beside_its_box_and_the_picture_stays(app):
    page = app.open("#/split?labels=a,a,b&x=1,2,3&open=arithmetic")
    page.get_by_label("x values", exact=True).fill("1 2")
    expect(page.get_by_label("x values", exact=True)).to_have_accessible_description(
        re.compile("give 3, not 2")
    )
    expect(gain(page)).to_have_text("0.444")
    expect(page.locator(".split-stage")).to_contain_text("of the earlier input")
    expect(page.locator("main :is(.badge, .message.success):visible")).to_have_count(0)
    expect(page.locator(".worked")).to_contain_text("4/9")
    page.get_by_label("x values", exact=True).fill("1 2 9")
    expect(page.locator(".worked")).to_contain_text("Left: x ≤ 5.5")
    expect(page.get_by_role("alert")).to_have_count(0)


def test_it_says_how_it_read_the_labels_and_they_stay_text(app):
    page = app.open("#/split?open=arithmetic")
    page.get_by_label("Each row’s class").fill(r"<img src=x>, \frac{, <img src=x>")
    expect(page.get_by_role("main")).to_contain_text(
        r"Read 3 rows, separated by commas. There are 2 classes: <img src=x>, \frac{."
    )
    expect(page.locator(".worked")).to_contain_text(r"p(\frac{)")
    expect(page.locator("main img, .katex-error")).to_have_count(0)


def test_each_way_of_typing_keeps_its_text(app):
    page = app.open("#/split?labels=ppq")
    page.get_by_role("combobox", name="Try your own").select_option("counts")
    expect(page.locator(".worked mark")).to_have_text("0.180")
    page.get_by_role("combobox", name="Try your own").select_option("labels")
    expect(page.get_by_label("Each row’s class")).to_have_value("ppq")


def test_a_pasted_table_survives_a_reload_but_enters_the_link_only_on_request(app):
    page = app.open("#/split?sample=play-tennis")
    page.get_by_label("Paste a small table").fill("secret,kind\n1,a\n2,a\n5,b")
    expect(page).to_have_url(re.compile("table="))
    assert "secret" not in page.url
    app.reload()
    expect(page.get_by_role("slider")).to_have_attribute("aria-valuetext", "secret ≤ 3.5")
    page.get_by_text("Reading and sharing").click()
    page.get_by_role("switch", name="Put this table in the link").check()
    expect(page).to_have_url(re.compile("secret"))


def test_each_criterion_names_its_own_column(app):
    table = "A B Class\nT F +\nT T +\nT T +\nT F -\nT T +\nF F -\nF F -\nF F -\nT T -\nT F -"
    page = app.open(f"#/split?table={quote(table)}&places=5")
    expect(page.locator(".split-winners li")).to_contain_text(
        ["Gini: B = T (gain 0.16333)", "Entropy: A = T (gain 0.28129)"]
    )
    expect(page.locator(".split-stage")).to_contain_text("choose different questions")
    page.locator(".split-stage").get_by_role("radio", name="Entropy").check()
    expect(gain(page)).to_have_text("0.28129")


def test_no_paste_is_lost_to_another_to_back_or_to_the_menu(app):
    page = app.open("#/split?sample=play-tennis")
    box = page.get_by_label("Paste a small table")
    first, second = "size,age,kind\n1,7,a\n2,5,a\n5,6,b", "hue,y\nred,p\nblue,q\nred,p"
    box.fill(first)
    page.get_by_label("Cut by").select_option("age")
    box.fill(second)
    expect(page.get_by_label("Cut by")).to_have_value("hue")
    page.go_back()
    expect(box).to_have_value(first)
    expect(page.get_by_label("Cut by")).to_have_value("age")

    page.get_by_role("link", name="Namu Lab").click()
    app.open("#/split")
    expect(box).to_have_value(first)
    page.get_by_label("Examples").select_option(label="Yours: hue,y red,p blue,q red,p")
    expect(box).to_have_value(second)
    page.once("dialog", lambda question: question.accept())
    page.get_by_role("button", name="Forget this input").click()
    expect(page.get_by_role("option", name="Yours")).to_have_text([re.compile("size")])


def test_the_link_holds_the_folds_and_choices_and_says_when_it_lacks_the_table(app):
    page = app.open("#/split?sample=play-tennis")
    page.get_by_label("Paste a small table").fill("a,b,y\n0,r,p\n0,s,p\n1,r,q\n1,s,p")
    many = page.locator(".many-way")
    many.get_by_role("radio", name="Gini").check()
    many.get_by_role("button", name="b", exact=True).click()
    many.get_by_text("The working for b").click()
    page.locator("#split-candidates summary").click()
    page.evaluate("void (navigator.clipboard.writeText = async (text) => (self.copied = text))")
    page.get_by_role("button", name="Copy a link").click()
    expect(page.get_by_role("dialog")).to_contain_text("only in this browser")
    page.get_by_role("button", name="Copy it with the table").click()
    link = page.evaluate("copied")
    page.evaluate("delete navigator.clipboard.writeText")
    page.keyboard.press("Escape")

    assert "0,r,p" in link
    app.open("#/")
    app.open(link[link.index("#") :])
    expect(many.locator(".worked")).to_contain_text("b = r")
    expect(many.get_by_role("radio", name="Gini")).to_be_checked()
    expect(page.locator("#split-candidates details")).not_to_have_attribute("open", "")


def test_a_frequency_table_goes_on_to_its_whole_tree(app):
    table = "A B y n\n0 0 + 5\n0 0 - 15\n0 1 + 20\n1 0 - 25\n1 1 + 10\n1 1 - 5"
    page = app.open(f"#/split?table={quote(table)}")
    page.get_by_role("button", name="Grow the whole tree by ID3").click()
    expect(page.locator(".tree-drawing").first).to_have_attribute("data-leaves", "4")
    # The four leaves get 15, 20, 25 and 10 of the 80 right.
    expect(page.get_by_role("main")).to_contain_text("87.5%")


def test_five_thousand_labels_are_drawn_and_paged(app):
    page = app.open("#/split")
    page.get_by_label("Each row’s class").fill("01" * 2500)
    expect(page.get_by_text("1–20 of 4999")).to_be_visible()
    page.get_by_role("button", name="Next rows").click()
    page.get_by_role("button", name="x ≤ 21.5").click()
    expect(page.get_by_role("slider")).to_have_attribute("aria-valuenow", "21")
    assert len(page.url) < 200
    for _ in range(3):
        page.get_by_role("button", name="Next rows").click()
    expect(page.get_by_role("row", name="x ≤ 100.5")).to_contain_text("0: 50 1: 50")
    page.get_by_role("slider").press("End")
    expect(page.locator(".strip-sides > div").first).to_contain_text("0: 2500 1: 2499")
    expect(page).to_have_url(re.compile("cut=4999"))
    app.reload()
    expect(page.get_by_role("slider")).to_have_attribute("aria-valuetext", "x ≤ 4999.5")


def test_two_splits_are_compared(app):
    page = app.open("#/split?open=compare")
    expect(page.get_by_text("both prefer the second split")).to_be_visible()
    page.get_by_label("Second split").fill("4 0 | 0 4")
    expect(page.get_by_text("do not add up to the same parent")).to_be_visible()
    page.get_by_label("Second split").fill("3 0 | 2 5")
    expect(page.locator(".compare .badge:visible")).to_have_count(2)
    page.get_by_label("Second split").fill("3 0 | 2")
    expect(page.locator("#split-compare")).to_contain_text("of the earlier input")
    expect(page.locator(".compare .badge:visible")).to_have_count(0)


def test_the_curves_show_the_gain_as_a_gap(app):
    page = app.open("#/split?counts=3,0|2,5&open=curves")
    expect(page.locator(".line-chart")).to_contain_text("Gain 0.214")
    page.locator("#split-curves").get_by_role("radio", name="Error rate").check()
    expect(page.locator(".line-chart")).to_contain_text("Gain 0.300")


def test_absolute_error_and_poisson_are_worked_out(app):
    page = app.open("#/split?y=1,2,9,10,30&open=arithmetic&criterion=absolute_error")
    # The distances from the median add up to 37 before the cut, and 16 + 0 after it.
    expect(page.locator(".worked")).to_contain_text("21/5 = 4.200")
    expect(page.locator(".strip-sides")).to_contain_text("Median 5.5")
    page.get_by_role("radio", name="Poisson").check()
    expect(page.locator(".worked")).to_contain_text("Half deviance")
    expect(page.locator(".katex-error")).to_have_count(0)


def test_a_printout_has_the_working_and_no_controls(app):
    page = app.open("#/split?labels=0,1,1&open=arithmetic")
    page.emulate_media(media="print")
    expect(page.locator(".worked")).to_be_visible()
    for role in ("navigation", "textbox", "radio"):
        expect(page.get_by_role(role)).to_have_count(0)


def test_a_phone_shows_some_columns_at_a_time_and_prints_them_all(app):
    app.page.set_viewport_size(NARROW)
    page = app.open("#/split?labels=0,0,1")
    cells = page.locator(".cut-scores tbody tr").first.get_by_role("cell")
    expect(cells).to_have_text(["x ≤ 1.5", "0.111", "0.252"])
    tab_to(page.get_by_role("radio", name="Gain"))
    page.keyboard.press("ArrowRight")
    expect(cells).to_have_text(["x ≤ 1.5", "0.333", "0.667"])
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    expect(cells).to_have_count(7)
    page.evaluate("dispatchEvent(new Event('afterprint'))")


def test_on_a_phone_tab_reaches_the_counts_before_their_working(app):
    app.page.set_viewport_size(NARROW)
    page = app.open("#/split?counts=4,1|1,4")
    tab_to(page.locator(".split-input textarea"))
    for _ in range(10):
        page.keyboard.press("Tab")
        if not page.locator(".split-input :focus").count():
            break
    expect(page.locator(".split-stage :focus")).to_have_count(1)


def test_a_pure_node_has_no_best_cut(app):
    page = app.open("#/split?labels=1,1,1")
    expect(page.locator(".cut-scores tbody tr")).to_have_count(2)
    expect(page.locator(".cut-scores")).not_to_contain_text("best")


def test_no_column_is_best_when_none_gains_anything(app):
    # Each value of either column leaves one "yes" and one "no", as in the parent.
    table = "a,b,y\np,r,no\np,s,yes\nq,r,yes\nq,s,no"
    scores = app.open(f"#/split?table={quote(table)}").locator(".many-way .cut-scores")
    expect(scores.locator("tbody td:nth-child(2)")).to_have_text(["0.000", "0.000"])
    expect(scores).not_to_contain_text("best")


def test_values_with_no_room_for_all_are_labelled_at_even_steps(app):
    page = app.open(f"#/split?labels={'01' * 60}")
    shown = [int(text) for text in page.locator(".strip-labels g text").all_text_contents()]
    assert len(shown) > 5
    assert shown == list(range(1, 121, shown[1] - 1))


def test_the_sum_is_an_equation_only_when_nothing_in_it_is_rounded(app):
    signs = app.open("#/split?labels=0,0,1,1").locator(".cut-sum i")
    expect(signs).to_have_text(["−", "="])
    # 20/49 − 13/35 = 9/245
    app.open("#/split?labels=0,1,0,0,0,1,0")
    expect(signs).to_have_text(["−", "≈"])


def test_the_working_of_many_rows_has_no_idle_weight_and_no_fraction_twice(app):
    # Ten rows that add up to 13.
    rows = "y=1,1,1,1,1,1,1,1,1,4&open=arithmetic"
    parent = app.open(f"#/split?{rows}").locator(".worked-node").first
    expect(parent.locator("annotation").first).to_contain_text(r"\frac{13}{10}")
    expect(parent.locator(".working-result").first).to_have_text("= 1.300")
    expect(parent.locator("annotation").nth(1)).not_to_contain_text("w_i")
    app.open(f"#/split?{rows}&weights=2,1,1,1,1,1,1,1,1,1")
    expect(parent.locator("annotation").nth(1)).to_contain_text("w_i")


def test_a_link_without_its_table_says_so(fresh_app):
    page = fresh_app().open("#/split?table=~", wait=False)
    expect(page.get_by_label("Paste a small table")).to_have_accessible_description(
        re.compile("does not hold its table")
    )


def test_homework_as_a_book_prints_it(app):
    page = app.open("#/split?counts=3,1&criterion=entropy")
    page.get_by_label("Rows in each class").fill("[6+,2-] [3+,3-]")
    expect(page.locator(".worked mark")).to_have_text(["0.048", "0.049"])
    expect(page.locator(".worked")).to_contain_text("p(+) = 9 / 14")


def test_the_play_tennis_homework_by_keyboard(app):
    page = app.open("#/split")
    tab_to(page.get_by_role("combobox", name="Try your own"))
    page.keyboard.press("End")
    tab_to(page.get_by_role("button", name="Many-way splits"))
    page.keyboard.press("Enter")
    expect(page.get_by_role("row", name="0.247")).to_be_in_viewport()
    tab_to(page.locator(".branches").get_by_role("button", name="sunny"))
    page.keyboard.press("Enter")
    expect(page.locator(".many-way").get_by_role("row", name="humidity")).to_contain_text("0.971")
    expect(page.locator(".many-way :focus")).to_have_count(1)


def test_showing_the_best_cut_hands_the_keyboard_to_the_line(app):
    page = app.open("#/split")
    page.get_by_role("button", name="Show the best").press("Enter")
    expect(gain(page)).to_have_text("0.333")
    expect(page.get_by_role("slider")).to_be_focused()


def test_a_finger_drags_the_cut_sideways_and_scrolls_the_page_upwards(fresh_app):
    app = fresh_app(viewport=NARROW, has_touch=True, is_mobile=True)
    page = app.open("#/split")
    screen = page.context.new_cdp_session(page)

    def swipe(x, y, across, down):
        for step in range(9):
            point = {"x": x + across * step / 8, "y": y + down * step / 8}
            kind = "touchMove" if step else "touchStart"
            screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
        screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    first, third, sixth = (page.locator(".strip-tile").nth(at).bounding_box() for at in (0, 2, 5))
    swipe(third["x"] + third["width"], third["y"], sixth["x"] - third["x"], 6)
    expect(gain(page)).to_have_text("0.333")
    swipe(first["x"], first["y"] + 20, 2, -200)
    page.wait_for_function("() => scrollY > 50")
    expect(gain(page)).to_have_text("0.333")


def test_the_dots_stay_on_the_curve_when_a_phone_is_turned(app):
    page = app.open("#/split?counts=1,1&open=curves")
    page.set_viewport_size(NARROW)
    app.settle()
    curve = page.locator(".line-chart .chart-line").first.bounding_box()
    dot = page.locator(".line-chart circle").last.bounding_box()
    assert dot["x"] + dot["width"] / 2 == pytest.approx(curve["x"] + curve["width"] / 2, abs=2)


def test_after_cancel_the_picture_stays_and_the_work_can_be_asked_for_again(fresh_app):
    app = fresh_app()
    page = app.open("#/split?labels=0,1,0,0,0,1,0")
    page.workers[0].evaluate("() => { self.postMessage = () => { for (;;); }; }")
    page.get_by_label("Each row’s class").fill("0 0 1 1")
    page.get_by_role("button", name="Cancel").press("Enter")
    expect(page.get_by_text("Stopped")).to_be_visible()
    expect(gain(page)).to_have_text("0.037")
    page.get_by_role("button", name="Try again").click()
    expect(gain(page)).to_have_text("0.500", timeout=PATIENCE_MS)


def test_the_working_names_every_category_on_each_side(app):
    page = app.open("#/split?labels=0,0,1,1&x=a,b,c,d&open=arithmetic")
    expect(page.locator(".worked-title")).to_have_text([re.compile("a, b$"), re.compile("c, d$")])
