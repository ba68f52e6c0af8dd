from playwright.sync_api import expect

from tests.support.tree_page import address, panel


def test_noise_earns_impurity_importance_beside_the_permutation_bars(app):
    app.open(address(sample="diabetes"))
    part = panel(app, "Importance")
    expect(part.locator(".bar-chart")).to_have_count(2)
    part.get_by_role("button", name="Add noise columns").click()
    expect(part).to_contain_text("The noise means nothing, yet")
    expect(part.get_by_role("rowheader", name="Noise (number)")).to_have_count(2)
    part.get_by_role("button", name="Remove the noise").click()
    expect(part.get_by_role("rowheader", name="Noise")).to_have_count(0)


def test_resampling_moves_the_root_and_the_regions(app):
    app.open(address(sample="iris"))
    part = panel(app, "Stability")
    assert sum(map(int, part.locator(".bar-value").all_inner_texts())) == 30
    before = part.locator(".chart").inner_html()
    part.get_by_role("button", name="Resample").click()
    app.settle()
    assert part.locator(".chart").inner_html() != before
    expect(part).to_contain_text("All trees averaged")
    part.get_by_role("combobox").last.select_option(label="(the prediction)")
    expect(part.locator(".legend")).to_contain_text(["Their average", "setosa"])
    app.check_accessibility()
