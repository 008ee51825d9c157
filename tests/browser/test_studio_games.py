"""A changed game on the ordinary game screen, and the workshop away from the network."""

import json
import shutil

import pytest

from sitebuilder.runtime import compiles_pygame
from sitebuilder.server import serving

PLAYERS_KEYS = "Object.entries(localStorage).filter(([key]) => /:(save|previous|scores?):/.test(key)).sort()"
WORKSHOP_KEPT = """async () => {
  const { files } = JSON.parse(site.textContent);
  const wanted = Object.entries(files).filter(([name]) => /^workshop/.test(name));
  const kept = await Promise.all(wanted.map(([, { url }]) => caches.match(url)));
  return kept.filter(Boolean).length / wanted.length;
}"""


def world(student):
    return json.loads(student.wait_until("s.position")["position"])


def test_a_changed_game_keeps_its_deal_and_leaves_the_players_own_alone(student):
    student.open("tetris?seed=5")
    student.keys("Space", "Escape")
    own = student.wait_until("s.phase === 'paused'")
    student.enter("tetris/edit")
    kept = student.page.evaluate(PLAYERS_KEYS)
    assert kept

    student.change(
        "__init__.py",
        '        Toggle("ghost"',
        '        Toggle("head_start", False),\n        Toggle("ghost"',
    )
    student.change(
        "__init__.py",
        '        return kind.new(bag, deal.options.number("level"))',
        '        dealt = kind.new(bag, deal.options.number("level"))\n'
        '        dealt.points = 900 if deal.options.is_on("head_start") else 0\n'
        "        return dealt",
    )
    student.run()
    student.wait_until("s.position")
    student.button("options").click()
    student.page.get_by_label("Head start").check()
    student.look()
    student.button("apply").click()
    student.wait_until("s.score === 900")
    dealt = world(student)

    student.keys("ArrowLeft", "Escape")
    student.wait_until("s.phase === 'paused'")
    ticks = world(student)["ticks"]
    student.button("step").click()
    student.wait_until(f"JSON.parse(s.position).ticks === {ticks + 1} && s.phase === 'paused'")

    student.change("__init__.py", "900", "700")
    student.run()
    student.wait_until("s.score === 700")
    assert world(student) == {**dealt, "points": 700}
    student.button("more").click()
    student.button("keys").click()
    student.page.get_by_role("button", name="Add a key for “Stop”").click()
    student.keys("KeyQ", "Escape", "Space", "KeyQ")
    student.page.locator("#result h2").wait_for()
    assert student.page.locator("#result input").count() == 0
    assert student.page.evaluate(PLAYERS_KEYS) == kept

    student.open("tetris")
    assert student.snapshot()["position"] == own["position"]
    assert student.page.evaluate("canvas.width") == round(student.page.evaluate("board.clientWidth"))
    student.button("options").click()
    assert "Head start" not in student.text("#dialog")


def test_players_fetch_none_of_it_and_after_one_visit_it_works_offline(new_student, site):
    with serving(site) as url:
        student = new_student(url, service_workers="allow")
        student.visit("")
        student.page.locator('#offline[data-state="ready"]').wait_for()
        student.open("fifteen")
        assert student.page.evaluate(WORKSHOP_KEPT) == 0
        assert not student.page.evaluate("performance.getEntries().some(({ name }) => /workshop/.test(name))")
        student.enter("fifteen/edit")
        while student.page.evaluate(WORKSHOP_KEPT) < 1:
            student.page.wait_for_timeout(200)
    student.page.context.set_offline(True)
    student.reload()
    student.enter("studio?lang=zh")
    student.begin("turns")
    assert student.run()["phase"] == "running"


@pytest.mark.skipif(not compiles_pygame(), reason="the prebuilt pygame-ce is larger")
def test_the_single_file_with_the_workshop_is_at_most_sixteen_megabytes(site):
    assert (site / "igroteka-workshop.html").stat().st_size <= 16_000_000


def test_only_the_second_single_file_has_the_workshop(new_student, site, tmp_path):
    plain = new_student((site / "igroteka.html").as_uri(), offline=True)
    plain.visit("studio")
    plain.page.get_by_text("This copy has only the games").wait_for()

    file = shutil.copy(site / "igroteka-workshop.html", tmp_path / "мастерская.html")
    student = new_student(file.as_uri(), offline=True)
    student.enter("studio")
    student.begin("real-time")
    assert student.run()["phase"] == "running"
