from playwright.sync_api import expect

from tests.support.tree_page import address, unfold


def test_noise_earns_impurity_importance_beside_the_permutation_bars(app):
    app.open(address(sample="diabetes"))
    panel = unfold(app, "Importance")
    expect(panel.locator(".bar-chart")).to_have_count(2)
    panel.get_by_role("button", name="Add noise columns").click()
    expect(panel).to_contain_text("The noise means nothing, yet")
    expect(panel.get_by_role("rowheader", name="Noise (number)")).to_have_count(2)
    panel.get_by_role("button", name="Remove the noise").click()
    expect(panel.get_by_role("rowheader", name="Noise")).to_have_count(0)


def test_resampling_moves_the_root_and_the_regions(app):
    app.open(address(sample="iris"))
    panel = unfold(app, "Stability")
    assert sum(map(int, panel.locator(".bar-value").all_inner_texts())) == 30
    before = panel.locator(".chart").inner_html()
    panel.get_by_role("button", name="Resample").click()
    app.settle()
    assert panel.locator(".chart").inner_html() != before
    expect(panel).to_contain_text("All trees averaged")
    panel.get_by_role("combobox").last.select_option(label="(the prediction)")
    expect(panel.locator(".legend")).to_contain_text(["Their average", "setosa"])
    app.check_accessibility()
