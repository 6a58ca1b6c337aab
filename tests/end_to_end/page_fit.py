"""Whether the page's screen fits. With $CATFISH_SHOTS it also pictures it."""

from pathlib import Path

from browser import PHONE, ZOOMED, ZOOMED_SIDEWAYS

FINDER = Path(__file__).with_name("page_fit.js").read_text()


def faults_at(size, text_size=16):
    """An expression for the faults of the screen that is shown. FINDER must have run."""
    return f"faultsOfFit({str(size in (ZOOMED, ZOOMED_SIDEWAYS) or text_size > 16).lower()})"


def check(tab, name, sizes=(PHONE,)):
    """For a screen that real play has led to. test_page_layout.py has every screen at every size."""
    tab.js(FINDER + "undefined")
    for size in sizes:
        if size != tab.size:
            tab.resize(size)
        tab.settle()
        tab.keep(f"{name}-{size[0]}")
        assert tab.js(faults_at(size)) == [], (name, size)
