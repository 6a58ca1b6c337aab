"""Whether the page's screen fits every size. With $CATFISH_SHOTS it also pictures each."""

from browser import DESKTOP, PHONE, PHONE_SIDEWAYS, TABLET

# What is too small for a thumb, cut off, or outside the screen where no scrolling brings it in.
FAULTS = """{
  const faults = [];
  const scrolls = (one) => one && (one.scrollHeight > one.clientHeight && getComputedStyle(one).overflowY === 'auto'
                                   || scrolls(one.parentElement));
  for (const one of document.querySelectorAll('button, input, .card, h1, .count, .pill')) {
    if (!one.checkVisibility()) continue;
    const box = one.getBoundingClientRect(), name = one.ariaLabel ?? (one.innerText || one.className);
    const isControl = one.matches('button, input');
    if (isControl && Math.min(box.width, box.height) < 43.99) faults.push(`${name} is ${box.width}x${box.height}`);
    if (box.left < -0.5 || box.right > innerWidth + 0.5) faults.push(`${name} is off the side`);
    if ((box.top < -0.5 || box.bottom > innerHeight + 0.5) && !scrolls(one.parentElement)) faults.push(`${name} is off the end`);
    if (one.matches('button, .pill') && (one.scrollWidth > one.clientWidth + 1 || one.scrollHeight > one.clientHeight + 2))
      faults.push(`${name} is cut off`);
    if (isControl && getComputedStyle(one).touchAction === 'auto') faults.push(`${name} zooms on a double tap`);
  }
  if ([...document.images].some((one) => one.complete && !one.naturalWidth)) faults.push('a picture is broken');
  if (innerWidth !== screen.width && navigator.maxTouchPoints) faults.push('the page is wider than the screen');
  faults
}"""
# The face-up cards whose rank is hidden by another card.
COVERED_RANKS = """{
  const cards = [...document.querySelectorAll('.card:not([data-place=basket])')].map((one) => [one, one.getBoundingClientRect()]);
  cards.filter(([one, box]) => one.dataset.rank && cards.some(([other, over]) =>
    other !== one && (Number(other.style.zIndex) > Number(one.style.zIndex) || other.dataset.place !== one.dataset.place)
    && over.left < box.left + 0.29 * box.width && over.right > box.left + 0.01 * box.width
    && over.top < box.top + 0.41 * box.height && over.bottom > box.top + 0.01 * box.height)).length
}"""


def check(tab, name, sizes=(PHONE_SIDEWAYS, TABLET, DESKTOP, PHONE)):
    for size in sizes:
        tab.resize(size)
        tab.settle()
        tab.keep(f"{name}-{size[0]}")
        assert tab.js(FAULTS) == [], (name, size)
        assert tab.js(COVERED_RANKS) == 0, (name, size)
