"""The manual's length, links and pictures."""

import re

from programs import SOURCE

MOST_WORDS = 15_000
MANUAL = [SOURCE / "README.md", *SOURCE.glob("docs/*.md")]


def links():
    """Each link's page, the file that it leads to, and the heading there."""
    return [(page, (page.parent / (name or page.name)).resolve(), heading)
            for page in [*MANUAL, SOURCE / "CHANGELOG.md"]
            for name, heading in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text())]


def anchors(page):
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")
            for heading in re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE)}


def test_the_manual_is_short():
    assert sum(len(page.read_text().split()) for page in MANUAL) <= MOST_WORDS


def test_every_link_leads_somewhere():
    assert [(page.name, target.name, heading) for page, target, heading in links()
            if not target.is_file() or (heading and heading not in anchors(target))] == []


def test_a_link_leads_to_every_page_and_picture():
    assert {*MANUAL, *SOURCE.glob("docs/images/*")} - {target for _, target, _ in links()} == set()
