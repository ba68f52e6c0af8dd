"""The Forest page, as a reader uses it."""

from playwright.sync_api import expect

from tests.support.lab import choose_file, controls_at_first, csv_bytes


def test_a_forest_grows_to_its_size_and_fewer_trees_need_no_growing(app):
    page = app.open("#/forest?sample=iris&trees=12")
    expect(page.get_by_role("heading", name="The average of 12 trees")).to_be_visible()
    assert len(controls_at_first(page)) <= 12
    page.get_by_role("slider", name="Trees").fill("3")
    expect(page.get_by_role("heading", name="Tree 3 alone")).to_be_visible()
    expect(page.get_by_role("progressbar", name="Growing the trees")).to_have_count(0)
    page.get_by_role("button", name="How does it work?").click()
    page.get_by_role("button", name="The tree", exact=True).click()
    expect(page.locator(".forest-tried")).to_contain_text("could try only")
    page.get_by_text("Other questions").click()
    expect(page.locator(".forest-rivals table").first.locator("tbody tr")).to_have_count(2)
    page.get_by_role("link", name="Next: try boosting").click()
    page.get_by_role("button", name="Add one more").click()
    page.get_by_role("link", name="Next: predict new rows").click()
    expect(page.locator("[data-part=predict]")).to_contain_text("After 1 round.")


def test_growth_can_be_cancelled_and_goes_on_from_there(app):
    page = app.open("#/forest?sample=breast-cancer&trees=1000", wait=False)
    result = page.locator(".forest-result")
    expect(page.get_by_role("heading", name="The average of")).to_be_visible()
    result.get_by_role("button", name="Cancel").click()
    app.settle()
    grown = int(result.locator("progress").get_attribute("value"))
    assert 0 < grown < 1000
    page.get_by_role("button", name="Go on growing").click()
    expect(result.locator("progress")).not_to_have_attribute("value", str(grown))
    result.get_by_role("button", name="Cancel").click()


def test_ten_rows_of_homework_are_boosted_round_by_round(app):
    page = app.open("#/forest?sample=iris")
    choose_file(app, csv_bytes(["x", "y"], [[x + 0.5, y] for x, y in enumerate("pppnnnpppn")]))
    app.open("#/forest?ensemble=adaboost&trees=3&open=working")
    working = page.locator(".forest-working")
    expect(working).to_contain_text("gets 3 rows wrong")
    expect(working.locator("mark")).to_have_text("0.847")  # ln(0.7 / 0.3)
    page.get_by_role("button", name="Add one more").click()
    expect(working.locator("mark")).to_have_text("1.299")  # ln(11 / 3)
    page.get_by_role("button", name="Play").click()
    expect(page.locator(".forest-result mark")).to_have_text("0.0%")
    expect(page.locator(".forest-result")).to_contain_text("an accuracy of 100.0%")


def test_a_file_is_predicted_by_the_ensemble_and_not_by_the_lab_s_tree(app):
    """From the mean of 5, one stump's leaves are −3 and 3, and half of each is added."""
    page = app.open("#/forest?sample=iris")
    choose_file(app, csv_bytes(["x", "y"], [[1.5, 1.5], [2.5, 2.5], [3.5, 6.5], [4.5, 9.5]]))
    app.open("#/forest?ensemble=boosting&trees=1&depth=1&rate=0.5&open=predict")
    file = {"name": "new.csv", "mimeType": "text/csv", "buffer": b"x\n0.5\n9.5\n"}
    page.locator(".second-file input[type=file]").set_input_files(file)
    expect(page.locator(".second-file tbody td:last-child")).to_have_text(["3.5", "6.5"])

    app.open("#/forest?ensemble=boosting&trees=1&depth=1&rate=0.5&open=export")
    with page.expect_download() as saving:
        page.locator(".forest-exports button").last.click()
    app.open("#/forest?sample=iris&trees=2&open=predict")
    page.locator(".forest-model input[type=file]").set_input_files(saving.value.path())
    expect(page.locator(".forest-saved")).to_contain_text("Gradient boosting")
    # The model and the rows to predict both outlast a reload.
    app.reload()
    expect(page.locator(".second-file tbody td:last-child")).to_have_text(["3.5", "6.5"])
