"""Drives exported pages in Chromium and Firefox. scripts/web runs it: page_test.py PROGRAM FOLDER, which gets the screenshots."""
import base64
import functools
import json
import subprocess
import sys
import unittest
from collections.abc import Callable
from pathlib import Path
from typing import Any

from browser import Browser, Point

ROOT = Path(__file__).resolve().parents[2]
FIXTURE = ROOT / "tests/fixtures/scene-2.puzzlescope"
LESSONS = sorted((ROOT / "resources/lessons").iterdir())
PROGRAM, FOLDER = sys.argv[1], Path(sys.argv[2]).resolve()
PHONE, PHONE_ON_ITS_SIDE, PROJECTOR = (360, 740), (740, 360), (1024, 768)
SMALLEST_TEXT = {PHONE: 12, PROJECTOR: 13}
TREE_RUN = ("tiles", "--start", "2 8 3/1 6 4/7 0 5", "--goal", "snail", "--algorithm", "bfs", "--panel", "tree")


@functools.cache
def export(name: str, *arguments: str) -> Path:
    FOLDER.mkdir(parents=True, exist_ok=True)
    page = FOLDER / f"{name}.html"
    subprocess.run([PROGRAM, "render", *arguments, "--output", str(page)], check=True)
    return page


def page_of(scene: Path) -> Path:
    return export(scene.stem, "--scene", str(scene))


class PageCase(unittest.TestCase):
    """A browser and what the tests do with it. Every test also fails on an error in the page, or on a request."""

    name: str
    is_dark_and_still: bool
    browser: Browser

    @classmethod
    def setUpClass(cls) -> None:
        cls.browser = Browser(cls.name, cls.is_dark_and_still)
        cls.addClassCleanup(cls.browser.close)
        cls.browser.send("script.addPreloadScript", contexts=[cls.browser.context],
                         functionDeclaration=(ROOT / "tests/web/probe.js").read_text("utf-8"))

    def tearDown(self) -> None:
        events, self.browser.events = [event["params"] for event in self.browser.events], []
        self.assertEqual([event["text"] for event in events if event.get("level") == "error"], [])
        asked = [event["request"]["url"] for event in events if "request" in event]
        self.assertEqual([url for url in asked if not url.startswith(("about:", "data:", FOLDER.as_uri()))], [])

    def open(self, page: Path, link: str = "", size: tuple[int, int] = PROJECTOR) -> None:
        self.browser.open(page.as_uri() + link, size)
        self.wait_for("document.getElementById('place').textContent")

    def wait_for(self, condition: str = "true") -> None:
        self.browser.evaluate(f"probe.until(() => {condition})")

    def of(self, selector: str, member: str) -> Any:
        """A property or a call, of each element that matches."""
        return self.browser.evaluate(f"[...document.querySelectorAll({json.dumps(selector)})].map((part) => part.{member})")

    def text(self, name: str) -> str:
        return str(self.of(f"#{name}", "innerText")[0])

    def middle(self, selector: str, index: int = 0) -> Point:
        box = self.of(selector, "getBoundingClientRect()")[index]
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def click(self, selector: str, index: int = 0) -> None:
        self.browser.drag("mouse", [self.middle(selector, index)])

    def answer(self, label: str) -> None:
        self.click("#answers button", self.of("#answers button", "textContent").index(label))

    def tree(self) -> list[dict[str, Any]]:
        self.wait_for()
        return list(self.browser.evaluate("probe.texts('tree')"))

    def picture_changes_after_a_step(self) -> bool:
        self.open(page_of(FIXTURE), "#step=2")
        stage = "document.querySelector('[data-view=stage] canvas').toDataURL()"
        at_once = self.browser.evaluate(f"document.getElementById('forward').click(), {stage}")
        # The page's clock is turned past the end of any motion.
        self.browser.evaluate("((later) => { performance.now = () => later; })(performance.now() + 60000)")
        self.wait_for()
        return bool(at_once != self.browser.evaluate(stage))

    def check_lessons(self, size: tuple[int, int]) -> None:
        for scene in LESSONS:
            self.assertLess(page_of(scene).stat().st_size, 2_000_000)
            self.open(page_of(scene), size=size)
            for chapter, fields in enumerate(json.loads(scene.read_text("utf-8"))["chapters"], 1):
                for note in range(1, len(fields["notes"]) + 1):
                    with self.subTest(f"{scene.stem} {chapter}.{note}"):
                        self.assertEqual(self.faults_of_note(f"{scene.stem}-{size[0]}-{self.name}-{chapter}.{note}", size), [])
                    self.browser.evaluate(f"location.hash = 'chapter={chapter}&note={note}', document.activeElement.blur()")
                    self.wait_for()
                    self.browser.press("Down")
            self.assertEqual(self.of("#next", "disabled"), [True])

    def faults_of_note(self, name: str, size: tuple[int, int]) -> list[str]:
        """Looks at each picture of the note in view and, if it asks, at the feedback on each wrong answer and the right one."""
        self.assertTrue(self.text("note"))
        faults = []
        tabs = len(self.of("#tabs button", "id")) if size == PHONE else 1
        for tab in reversed(range(tabs)):
            if size == PHONE:
                self.click("#tabs button", tab)
            self.wait_for()
            faults += self.browser.evaluate(f"[...probe.outOfView(), ...probe.illegible({SMALLEST_TEXT[size]})]")
            self.browser.save_screenshot(FOLDER / f"{name}{'abcdef'[tab]}.png")
        for answer in range(len(self.of("#answers button", "id"))):
            self.click("#answers button", answer)
            self.wait_for()
            self.assertTrue(self.text("feedback"))
            faults += self.browser.evaluate("probe.outOfView()")
            self.browser.save_screenshot(FOLDER / f"{name}-answer{answer + 1}.png")
            if self.of("#feedback", "className") != ["wrong"]:
                self.browser.evaluate("document.getElementById('back').click()")
        return faults


class PlayerTest(PageCase):
    is_dark_and_still = False

    def test_steps_plays_and_asks(self) -> None:
        self.open(page_of(FIXTURE))
        self.assertEqual(self.text("note"), "Bold, italic and code\n<img src=x onerror=alert(1)> is text, as is A*")
        self.assertEqual(self.browser.evaluate("document.title"), "Two <b>chapters</b> & {{title}}")
        self.browser.press(" ")
        self.wait_for("document.getElementById('note').textContent === 'The first call'")
        self.assertEqual(self.of("#play", "getAttribute('aria-pressed')"), ["false"])
        self.click("#forward")
        self.answer("Disk 1: B → C")
        self.assertEqual((self.text("feedback")[:3], self.text("place"), self.text("note")),
                         ("No.", "Move 1", "What comes next?"))
        self.answer("Disk 2: A → C")
        self.assertEqual((self.text("feedback")[:6], self.text("place")), ("Right.", "Move 2"))
        self.assertEqual(self.text("note"), "Move 2 was the answer: Disk 2: A → C")
        self.assertIn("Disk 2 goes A → C", self.text("caption"))
        self.browser.press("Down", "Down", "Left")
        self.assertEqual(self.text("note"), "Done")

    def test_arrows_choose_among_answers_and_space_then_plays(self) -> None:
        self.open(page_of(FIXTURE), "#chapter=1&note=3")
        labels = self.of("#answers button", "textContent")
        self.of("#answers button:first-child", "focus()")
        for key, index in (("Right", 1), ("Down", 2), ("Right", 0), ("Left", 2), ("Up", 1)):
            self.browser.press(key)
            self.assertEqual((self.of(":focus", "textContent"), self.text("place")), ([labels[index]], "Move 1"))
        self.browser.press(*["Right"] * (labels.index("Disk 2: A → C") + 2), "Enter")
        self.assertEqual(self.text("place"), "Move 2")
        self.browser.evaluate("new MutationObserver((changes) => { window.hasPlayed ||= changes.some((change) => "
                              "change.oldValue === 'true'); })"
                              ".observe(document.getElementById('play'), {attributeOldValue: true})")
        self.browser.press(" ")
        self.wait_for("document.getElementById('note').textContent === 'Done'")
        self.assertTrue(self.browser.evaluate("window.hasPlayed"))

    def test_a_link_names_a_step(self) -> None:
        self.open(page_of(FIXTURE), "#chapter=2&step=10806")
        self.assertEqual(self.text("place"), "Step 10,806")
        self.assertIn("are left out", self.text("caveat"))
        self.browser.press("End")
        self.open(page_of(FIXTURE), self.browser.evaluate("location.hash"))
        self.assertEqual(self.text("note"), "Both are done")
        self.open(page_of(FIXTURE), "#chapter=9&step=x")
        self.assertEqual(self.text("place"), "Move 0")

    def test_moves_are_animated(self) -> None:
        self.assertTrue(self.picture_changes_after_a_step())

    def test_a_swipe_on_the_puzzle_steps(self) -> None:
        self.open(page_of(FIXTURE), "#step=2", PHONE)
        self.click("#tabs button", 2)
        x, y = self.middle("[data-view=stage] canvas")
        self.browser.drag("touch", [(x + 100, y), (x, y), (x - 100, y)])
        self.wait_for()
        self.assertEqual(self.text("place"), "Move 3")

    def test_a_tree_is_zoomed_and_moved_by_touch_mouse_and_keys(self) -> None:
        self.open(export("tree", *TREE_RUN), "#step=1", PHONE)
        whole = self.tree()
        x, y = self.middle("[data-view=tree] canvas")
        drag = [(x, y), (x - 30, y), (x - 60, y)]
        self.browser.drag("touch", drag)
        self.assertEqual(self.tree(), whole)
        pinch = [[(x + side * reach, y) for reach in (20, 50, 100)] for side in (-1, 1)]
        ways: dict[str, tuple[Callable[[], None], Callable[[], None]]] = {
            "touch": (lambda: self.browser.drag("touch", *pinch), lambda: self.browser.drag("touch", drag)),
            "mouse": (lambda: self.browser.turn_wheel((x, y), -700), lambda: self.browser.drag("mouse", drag)),
            "keys": (lambda: self.browser.press("+", "+", "+"), lambda: self.browser.press("Shift Right")),
        }
        for way, (zoom, move) in ways.items():
            with self.subTest(way):
                zoom()
                zoomed = self.tree()[0]
                self.assertGreater(zoomed["size"], whole[0]["size"] * 1.3)
                move()
                self.assertLess(self.tree()[0]["left"], zoomed["left"] - 50)
                self.assertEqual(self.text("place"), "Step 1")
            self.browser.press("0")
            self.assertEqual(self.tree(), whole)
        self.click("[data-view=tree] .zoom-in")
        self.assertNotEqual(self.tree(), whole)
        self.click("[data-view=tree] .zoom-out")
        self.assertEqual(self.tree(), whole)

    def test_the_textbooks_tree_is_whole_on_a_phone(self) -> None:
        self.open(page_of(ROOT / "resources/lessons/4-heuristic-search.puzzlescope"), "#chapter=3&note=5", PHONE)
        words = [text["text"] for text in self.tree()]
        self.assertIn("14 nodes", words)
        self.assertEqual(len([word for word in words if word.startswith("=")]), 14)

    def test_two_trees_that_have_met_show_both_ends_on_a_phone(self) -> None:
        self.open(page_of(ROOT / "resources/lessons/3-uninformed-search.puzzlescope"), "#chapter=7&note=4", PHONE)
        self.assertLessEqual({"start", "goal"}, {text["text"] for text in self.tree()})

    def test_a_race_has_the_same_table_on_a_phone(self) -> None:
        cells = "[...document.querySelectorAll('tr')].map((row) => [...row.cells].map((cell) => cell.textContent))"
        self.open(page_of(FIXTURE), "#chapter=2&note=2")
        wide = self.browser.evaluate(cells)
        wide[0][0] = ""
        self.browser.resize(PHONE)
        self.wait_for("innerWidth === 360")
        self.assertEqual([list(column) for column in zip(*self.browser.evaluate(cells), strict=True)], wide)
        self.assertEqual(self.browser.evaluate("probe.outOfView()"), [])

    def test_a_question_fits_a_phone_on_its_side(self) -> None:
        self.open(page_of(FIXTURE), "#chapter=1&note=3", PHONE_ON_ITS_SIDE)
        self.answer("Disk 1: B → C")
        self.browser.save_screenshot(FOLDER / f"on-its-side-{self.name}.png")
        self.assertEqual(self.browser.evaluate("probe.outOfView()"), [])

    def test_the_offered_file_is_the_lesson(self) -> None:
        for page in (page_of(FIXTURE), export("tree", *TREE_RUN)):
            self.open(page)
            offered = FOLDER / "offered.puzzlescope"
            offered.write_bytes(base64.b64decode(self.of("a[download$='.puzzlescope']", "href")[0].split(",")[1]))
            again = export(f"{page.stem}-again", "--scene", str(offered))
            self.assertTrue(again.read_bytes() == page.read_bytes())

    def test_a_preview_without_scripts_says_to_download_the_page(self) -> None:
        site = FOLDER / "preview.html"
        site.write_text(f"<iframe sandbox=allow-same-origin src='{page_of(FIXTURE).name}' width=340 height=400></iframe>")
        self.browser.open(site.as_uri(), PHONE)
        frame = self.browser.send("browsingContext.getTree", root=self.browser.context)["contexts"][0]["children"][0]["context"]
        found = self.browser.send("script.evaluate", target={"context": frame, "sandbox": "reader"}, awaitPromise=False,
                                  expression="document.body.innerText")
        self.assertRegex(found["result"]["value"], "download the page")
        self.browser.save_screenshot(FOLDER / f"preview-{self.name}.png")
        # The browser reports the scripts that it has blocked.
        self.browser.events = [event for event in self.browser.events if event["method"] != "log.entryAdded"]

    def test_every_note_of_the_lessons_on_a_projector(self) -> None:
        self.check_lessons(PROJECTOR)


class DarkAndStillTest(PageCase):
    is_dark_and_still = True

    def test_the_readers_wishes_are_followed(self) -> None:
        self.assertFalse(self.picture_changes_after_a_step())
        red = self.browser.evaluate("getComputedStyle(document.body).backgroundColor.match(/\\d+/)[0]")
        self.assertLess(int(red), 64)

    def test_every_note_of_the_lessons_on_a_phone(self) -> None:
        self.check_lessons(PHONE)


def load_tests(loader: unittest.TestLoader, *_: object) -> unittest.TestSuite:
    """Runs each class of tests in each browser."""
    return unittest.TestSuite(loader.loadTestsFromTestCase(type(name.title() + case.__name__, (case,), {"name": name}))
                              for name in ("chromium", "firefox") for case in (PlayerTest, DarkAndStillTest))


if __name__ == "__main__":
    unittest.main(argv=[sys.argv[0], *sys.argv[3:]])
