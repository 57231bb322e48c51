"""The report and a feedback page in headless Chromium, with 500 students."""

import shutil

import pytest
from msgspec import structs
from playwright.sync_api import sync_playwright

from judge.grading import results as model
from judge.grading.store import Store
from judge.report.gradebook_files import class_files
from judge.verdict import Verdict
from tests.classroom import pretend_to_grade

HOSTILE = "<img src=x onerror=document.title=1>"
MARKUP = f"</template></pre></script>{HOSTILE}"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    base = tmp_path_factory.mktemp("pages")
    files = {f"s{n:03}/a.py": f"WA {n % 100 / 100}" for n in range(498)}
    course, results = pretend_to_grade(base, files | {f"{HOSTILE}/a.py": "AC", "김민수/a.py": "AC"})
    first, second = results.students[:2]
    versions = course.entrants[0].work.versions["1916"]
    source = structs.replace(versions[0].source, text=f"x = 1\n'{MARKUP}'")
    versions[0] = structs.replace(versions[0], source=source)
    [result] = first.results
    result.counterexample = model.Example(MARKUP, MARKUP, MARKUP, Verdict.WA)
    result.reason = result.note = MARKUP
    second.results[0].tests = [model.TestLine("trap", Verdict.TLE, 1, 1)]
    results.similar = [model.Similar("1916", first.student, "s000", 0.9, [2], [1])]
    with Store(base / "out") as store:
        store.publish(class_files(course, results), {})
    return base / "out"


@pytest.fixture(scope="module")
def browser(need):
    need("chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"))


@pytest.fixture
def page(browser, folder):
    opened, trouble = browser.new_page(offline=True), []
    opened.on("pageerror", lambda error: trouble.append(error))
    opened.on("console", lambda message: trouble.append(message.text))
    opened.on("request", lambda r: r.url.endswith(".html") or trouble.append(r.url))
    opened.goto((folder / "report.html").as_uri())
    yield opened
    opened.close()
    assert not trouble


def column(page, index):
    cells = page.locator(f"#grades tbody tr:not([hidden]) > :nth-child({index})")
    return [text.strip() for text in cells.all_text_contents()]


def test_the_overview(page):
    counts = page.locator(".histogram span").all_text_contents()
    assert counts == ["50"] * 9 + ["48", "2"]
    assert page.inner_text("#hardest").split() == ["trap", "TLE", "1", "of", "1"]


def test_it_sorts_filters_and_opens_by_keyboard(page):
    page.focus("#grades thead th:nth-child(2) button")
    for descending in (False, True):
        page.keyboard.press("Enter")
        totals = list(map(float, column(page, 2)))
        assert (len(totals), totals) == (500, sorted(totals, reverse=descending))
    page.keyboard.type("/s49")
    assert column(page, 1) == [f"s49{n}" for n in range(7, -1, -1)]
    for key in ("ArrowDown", "ArrowDown", "Enter"):
        page.keyboard.press(key)
    assert (page.inner_text("#heading"), page.inner_text("#view .code")) == ("s496", "WA 0.96")
    page.keyboard.press("j")
    assert page.inner_text("#heading") == "s495"
    page.keyboard.press("Escape")
    page.locator("button:focus", has_text="s495").wait_for()


def test_a_similar_pair_stands_side_by_side_with_its_lines_marked(page):
    page.click("#similar button")
    assert page.locator(".match").all_inner_texts() == [f"'{MARKUP}'", "WA 0.0"]
    left, right = (side.bounding_box() for side in page.locator(".pair figure").all())
    assert (left["y"], left["x"] < right["x"]) == (right["y"], True)


def test_markup_from_a_student_stays_text(page):
    page.click("#grades tbody button")
    assert (page.inner_text("#view").count(MARKUP), page.locator("img").count()) == (6, 0)
    page.click("#view a")
    assert page.inner_text("h1") == HOSTILE
    assert (page.inner_text("main").count(MARKUP), page.locator("img").count()) == (6, 0)
    assert "s000" not in page.content()
