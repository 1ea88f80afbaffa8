"""Playing with a page's controls, on numbers that can be worked out on paper."""

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import PHONE, Gate, faults, slide, violations
from tests.browser.hosting import hosting
from tests.sites import Site

SPEC = """
params: {p: 0.5, names: [none, one, two], draws: 1000}
let: {either: 1 - (1 - p)^2}
slider:
  - {param: p, values: [0.1, 0.5, 0.9], label: Heads}
  - param: names
    label: Words
    values: [[none, one, two], [zero, "<b>one</b>", both]]
    names: [plain, "'other'"]
  - {param: seed, values: [0, 1]}
"""
FILLER = "A line that says nothing new.\n\n" * 30
PROSE = rf"""
Both: \val{{both}}. Either: \val{{either}}. First: \val{{names[0]}}. Always \val{{draws}}.

Sampled: \val{{sampled}}. See [the end](#the-end), or [by name](../rain/en.md#the-end).

\if{{p > 1/2}}{{{FILLER}## Likely

It is.}}

{FILLER}

## The end

{FILLER}
"""
MENU = "params: {x: a}\nslider: {param: x, values: [a, b, c, d, e, f, g]}"
NAMED_AT = (
    "params: {n: 1, at: 1}\nslider: [{param: n, values: [1, 2]}, {param: at, values: [1, 2]}]"
)


@pytest.fixture(scope="module")
def served(browser, workers, tmp_path_factory):
    site = Site.small(tmp_path_factory.mktemp("controls"), workers).with_coins(PROSE, SPEC)
    site.write("content/site.yaml", "title: Coins\nlanguages: [en, zh]\n")
    site.write("content/examples/named/example.yaml", NAMED_AT)
    site.write("content/examples/named/en.md", "# Named\n\nOf \\val{n}, at \\val{at}.")
    site.write("content/examples/menu/example.yaml", MENU)
    site.write("content/examples/menu/en.md", "# Menu\n\nIt is \\val{x}.")
    site.build()
    with hosting(site.out) as address:
        yield address


def says(page, text):
    expect(page.locator("article p").first).to_contain_text(text)


def heads(page):
    return page.get_by_role("slider", name="Heads")


def test_controls_combine_and_the_address_holds_them(served, visit):
    page = visit(served, "rain/")
    assert page.locator("script[src*=frames]").count() == 0
    heads(page).press("ArrowRight")
    page.get_by_role("radio", name="'other'").check()
    says(page, "Both: 0.81. Either: 0.99. First: zero.")
    expect(page).to_have_url(f"{served}rain/?p=0.9&names=2")
    page.reload()
    says(page, "Both: 0.81. Either: 0.99. First: zero.")
    expect(page.get_by_role("radio", name="'other'")).to_be_checked()
    page.get_by_role("button", name="Reset").click()
    says(page, "Both: 0.25. Either: 0.75. First: none.")
    expect(page).to_have_url(f"{served}rain/")


@pytest.mark.parametrize(
    ("query", "both", "kept"), [("at=0.1", "0.01", "p=0.1"), ("p=7&from=x", "0.25", "from=x")]
)
def test_an_old_or_wrong_address_is_put_right(served, visit, query, both, kept):
    page = visit(served, f"rain/?{query}")
    expect(page).to_have_url(f"{served}rain/?{kept}")
    says(page, f"Both: {both}.")


def test_a_control_named_at_does_not_set_the_first_one_too(served, visit):
    says(visit(served, "named/?at=2"), "Of 1, at 2.")


def test_an_address_finds_a_section_that_only_its_state_has(served, visit):
    expect(visit(served, "rain/?p=0.9#likely").locator("#likely")).to_be_in_viewport()


def test_a_stray_percent_sign_in_the_address_is_no_error(served, visit):
    says(visit(served, "rain/?p=0.9#95%"), "Both: 0.81.")
    expect(visit(served, "rain/#place=0,-1,95%")).to_have_url(f"{served}rain/#the-end")


def test_many_choices_get_a_menu(served, visit):
    page = visit(served, "menu/")
    page.get_by_role("combobox", name="x").select_option(label="f")
    says(page, "It is f.")
    expect(page).to_have_url(f"{served}menu/?at=f")


def test_draw_again_changes_only_what_is_random_and_comes_round(served, visit):
    page = visit(served, "rain/")
    sampled = page.locator("article .simulated").first
    first = sampled.inner_text()
    page.get_by_role("button", name="Draw again").click()
    expect(sampled).not_to_have_text(first)
    says(page, "Both: 0.25.")
    page.get_by_role("button", name="Draw again").click()
    expect(sampled).to_have_text(first)


def test_play_steps_to_the_end_and_a_touch_of_a_control_stops_it(served, visit):
    page = visit(served, "rain/?p=0.9")
    says(page, "Both: 0.81.")
    page.clock.install(time=0)
    page.clock.pause_at(10)
    play = page.get_by_role("button", name="Play")
    play.click()
    for both in ("0.01", "0.25", "0.81"):
        says(page, f"Both: {both}.")
        page.clock.run_for(1000)
    expect(play).to_have_attribute("aria-pressed", "false")
    play.click()
    says(page, "Both: 0.01.")
    page.get_by_role("radio", name="'other'").check()
    says(page, "First: zero.")
    page.clock.run_for(3000)
    expect(heads(page)).to_have_value("0")


@pytest.mark.parametrize(
    ("motion", "marked"), [("no-preference", ["0.01", "0.19"]), ("reduce", [])]
)
def test_what_changed_is_marked_unless_motion_is_reduced(served, visit, motion, marked):
    page = visit(served, "rain/", reduced_motion=motion)
    glowing = """async () => {
      await probsite.show([0, 0, 0], true);
      return document.querySelector("article p").getAnimations({subtree: true})
        .map((glow) => glow.effect.target.textContent);
    }"""
    assert page.evaluate(glowing) == marked


def test_back_and_links_within_the_page_keep_the_state(served, visit):
    page = visit(served, "rain/")
    page.get_by_role("link", name="the end", exact=True).click()
    heads(page).press("ArrowLeft")
    expect(page).to_have_url(f"{served}rain/?p=0.1#the-end")
    page.go_back()
    expect(page).to_have_url(f"{served}rain/?p=0.1")
    says(page, "Both: 0.01.")
    heads(page).press("End")
    says(page, "Both: 0.81.")
    page.go_forward()
    expect(page).to_have_url(f"{served}rain/?p=0.9#the-end")
    page.go_back()
    page.get_by_role("link", name="by name").click()
    expect(page).to_have_url(f"{served}rain/?p=0.9#the-end")
    says(page, "Both: 0.81.")
    expect(page.locator("#the-end")).to_be_in_viewport()


def test_the_other_language_opens_in_the_same_state(served, visit):
    page = visit(served, "rain/?p=0.1&names=2")
    says(page, "First: zero.")
    page.locator("a.language").first.click()
    expect(page.locator("html")).to_have_attribute("lang", "zh")
    says(page, "Both: 0.01. Either: 0.19. First: zero.")


@pytest.mark.parametrize("keys", [["c"], ["Tab", "Enter"]])
def test_the_keyboard_goes_to_the_controls_and_back_without_losing_the_place(served, visit, keys):
    page = visit(served, "rain/", viewport=PHONE)
    end = page.locator("#the-end")
    end.evaluate("heading => scrollBy(0, heading.getBoundingClientRect().top - 110)")
    for key in keys:
        page.keyboard.press(key)
    expect(heads(page)).to_be_focused()
    page.keyboard.press("ArrowRight")  # which adds thirty lines above
    says(page, "Both: 0.81.")
    for key in ("Tab", "Tab", "Tab", "Escape"):
        page.keyboard.press(key)
    assert end.bounding_box()["y"] == pytest.approx(110, abs=2)
    expect(page.locator("article > :focus")).to_be_in_viewport()


def test_a_slow_frame_is_announced_and_a_failed_one_can_be_tried_again(served, visit):
    gate = Gate()
    page = visit(served, "rain/", expect_errors=True, route=("**/frames/*", gate.receive))
    status, label = page.locator("#controls [role=status]"), page.locator(".slider output")
    heads(page).press("ArrowRight")
    expect(status).to_have_text("Loading…")
    expect(label).to_have_text("0.5")
    gate.refuse()
    expect(status).to_contain_text("Could not load")
    expect(heads(page)).to_have_value("1")
    expect(page).to_have_url(f"{served}rain/")
    says(page, "Both: 0.25.")
    gate.open()
    heads(page).press("ArrowRight")
    says(page, "Both: 0.81.")
    expect(status).to_be_empty()


def test_on_a_wide_screen_each_control_has_a_row_and_their_inputs_line_up(served, visit):
    page = visit(served, "rain/")
    labels, inputs = (
        [part.bounding_box() for part in page.locator(f".control {name}").all()]
        for name in (".setting", ".inputs")
    )
    assert len({box["x"] for box in labels}) == len({box["x"] for box in inputs}) == 1
    assert labels[0]["x"] < inputs[0]["x"]


def test_three_controls_take_little_of_a_phone_and_fold_away(served, visit):
    page = visit(served, "rain/", viewport=PHONE)
    panel, fold = page.locator("#controls"), page.get_by_role("button", name="Show or hide")
    assert panel.bounding_box()["height"] < PHONE["height"] / 5
    assert faults(page) == []
    slide(page, 2)
    fold.click()
    expect(heads(page)).to_be_hidden()
    assert panel.bounding_box()["height"] < 40
    expect(page.locator(".slider output")).to_be_in_viewport(ratio=1)
    expect(page.locator(".slider output")).to_have_text("0.9")
    fold.click()
    expect(heads(page)).to_be_visible()


@pytest.mark.parametrize(("path", "theme"), [("rain/", "dark"), ("menu/", "light")])
def test_axe_finds_nothing(served, visit, path, theme):
    page = visit(served, path, color_scheme=theme, viewport=PHONE)
    assert violations(page) == []


def test_the_open_panel_of_checks_stays_open(served, visit):
    page = visit(served, "rain/")
    page.click(".checks summary")
    slide(page, 0)
    expect(page.locator(".checks")).to_have_attribute("open", "")
