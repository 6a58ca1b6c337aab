// Finds what is covered, cut off, out of reach or badly broken on the screen that is shown.

window.faultsOfFit = (() => {
  const frames = "button, .pill, .count, .panel, .sheet, dialog, .side, .water, .toolbar, .chat, .notices, .banner, li";
  // Only a player's name may be cut short, and only here.
  const shortened = ".who h2, .score bdi, .names bdi, .standings bdi, .podium bdi, .tiles bdi, .pupils bdi";
  const narrowestCardInPlay = 20;

  const sidesOf = ({ left, top, right, bottom }) => ({ left, top, right, bottom });
  const common = (a, b) => ({
    left: Math.max(a.left, b.left),
    top: Math.max(a.top, b.top),
    right: Math.min(a.right, b.right),
    bottom: Math.min(a.bottom, b.bottom),
  });
  const overlaps = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const fitsAcross = (box, frame) => box.left > frame.left - 1 && box.right < frame.right + 1;
  const fitsIn = (box, frame) => fitsAcross(box, frame) && box.top > frame.top - 1 && box.bottom < frame.bottom + 1;

  function rectsOf(node, start = 0, end = node.length) {
    const range = new Range();
    range.setStart(node, start);
    range.setEnd(node, end);
    return [...range.getClientRects()].filter(({ width }) => width > 0);
  }

  /** Each line of text, each control and each card. A dialog or a result lies over the rest on purpose. */
  function itemsOnScreen(report) {
    const root = document.querySelector("dialog[open]") ?? document.body;
    const leftOut = `.spoken, .toast:not(.notices *), .basket${document.querySelector(".result") ? ", .scene" : ""}`;
    const items = [];
    const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      const node = texts.currentNode;
      const [element, name] = [node.parentElement, node.data.trim()];
      if (!name || element.closest(leftOut) || !element.checkVisibility({ visibilityProperty: true })) continue;
      const lines = rectsOf(node);
      if (new Set(lines.map(({ top }) => Math.round(top))).size > 1) checkBreaks(node, lines, report);
      for (const { left, top, right, bottom, height } of lines) {
        // A font leaves room above and below its letters.
        items.push({ element, name, box: { left, right, top: top + height / 5, bottom: bottom - height / 5 }, isText: true });
      }
    }
    for (const element of root.querySelectorAll("button, input, svg:not(.card *), .pill, .card:not([data-place=basket])")) {
      if (element.closest(leftOut) || !element.checkVisibility()) continue;
      const name = element.ariaLabel ?? (element.textContent || `${element.className} ${element.dataset.place ?? ""}`);
      items.push({ element, name, box: sidesOf(element.getBoundingClientRect()) });
    }
    return items;
  }

  function checkBreaks(node, lines, report) {
    if (node.length < 2 * lines.length) report(`${node.data} has about one character a line`);
    // A long name or an address has to break somewhere.
    for (const { 0: word, index } of node.data.matchAll(/\b[A-Za-z]{2,12}\b/g)) {
      if (!node.data.startsWith("http") && rectsOf(node, index, index + word.length).length > 1) report(`${word} is broken`);
    }
  }

  /** Returns the part that is in sight, which is less than the whole only where it can be scrolled. */
  function checkFrames({ element, name, box, isText }, aboutAncestor, report) {
    let [inSight, isScrolled] = [box, false];
    for (let one = isText ? element : element.parentElement; one !== document.documentElement; one = one.parentElement) {
      const { frame, scrolls, isFrame, isShortened } = aboutAncestor(one);
      if (isShortened) {
        if (frame.right - frame.left < Math.min(box.right - box.left, 24) - 1) report(`${name} has no room`);
      } else if (scrolls || isScrolled ? isFrame && !fitsAcross(inSight, frame) : isFrame && !fitsIn(inSight, frame)) {
        report(`${name} sticks out of ${one.className || one.tagName}`);
      }
      if (scrolls && frame.bottom - frame.top < box.bottom - box.top - 1 && isText) report(`${name} is seen through a slit`);
      if (scrolls || isShortened) inSight = common(inSight, frame);
      isScrolled ||= scrolls;
    }
    if (inSight.left < -1 || inSight.right > document.documentElement.clientWidth + 1) report(`${name} is off the side`);
    if (!isScrolled && box.top + scrollY < -1) report(`${name} is above the page`);
    return inSight;
  }

  function checkControl({ element, name, box }, report) {
    const [width, height] = [box.right - box.left, box.bottom - box.top];
    if (element.matches("[data-place=row], [data-place=front]") && width < narrowestCardInPlay) report(`${name} is tiny`);
    if (!element.matches("button:not(.guess), input")) return;
    if (Math.min(width, height) < 43.99) report(`${name} is ${width}x${height}`);
    if (getComputedStyle(element).touchAction === "auto") report(`${name} zooms on a double tap`);
  }

  /** Cards may lie over each other, but not over the corner that has the rank. */
  function covers(one, other) {
    const [a, b] = [one.element, other.element];
    if (a.contains(b) || b.contains(a)) return false;
    if (!a.dataset.place || !b.dataset.place) {
      return ![a, b].some((card) => card.dataset.place) || ![a, b].some((button) => button.matches(".front, .guess"));
    }
    if (a.dataset.place !== b.dataset.place) return true;
    const [under, over] = Number(a.style.zIndex) < Number(b.style.zIndex) ? [one, other] : [other, one];
    const { left, top, right, bottom } = under.box;
    const corner = { left, top, right: left + 0.29 * (right - left), bottom: top + 0.41 * (bottom - top) };
    return under.element.dataset.rank && overlaps(corner, over.box);
  }

  function checkWithoutScrolling(report) {
    const { scrollHeight, clientHeight } = document.documentElement;
    const isOffTheEnd = (one) => one.getBoundingClientRect().bottom + scrollY > clientHeight + 1;
    if ([...document.querySelectorAll(".status")].some(isOffTheEnd)) report("the clocks are off the end");
    // A big screen is not made for phones.
    const mayScroll = document.querySelector(".big-screen") && innerWidth < 1000;
    if (!mayScroll && scrollHeight > clientHeight + 1) report(`the page scrolls by ${scrollHeight - clientHeight}`);
  }

  return (isEnlarged) => {
    const faults = new Set();
    const report = (fault) => faults.add(fault);
    const known = new Map();
    const aboutAncestor = (one) => {
      if (!known.has(one)) {
        const { overflowY } = getComputedStyle(one);
        known.set(one, {
          frame: one.getBoundingClientRect(),
          scrolls: overflowY === "auto",
          isFrame: overflowY !== "visible" || one.matches(frames),
          isShortened: one.matches(shortened),
        });
      }
      return known.get(one);
    };
    const items = itemsOnScreen(report);
    const inSight = items.map((item) => checkFrames(item, aboutAncestor, report));
    items.forEach((item, index) => {
      if (!item.isText) checkControl(item, report);
      for (let earlier = 0; earlier < index; earlier++) {
        const other = items[earlier];
        if (overlaps(inSight[index], inSight[earlier]) && covers(item, other)) report(`${item.name} meets ${other.name}`);
      }
    });
    if (document.querySelector(".scene") && !document.querySelector(".card")) report("there are no cards");
    if (!isEnlarged) checkWithoutScrolling(report);
    if ([...document.images].some((one) => one.complete && !one.naturalWidth)) report("a picture is broken");
    const ids = [...document.querySelectorAll("[id]")].map(({ id }) => id);
    if (new Set(ids).size < ids.length) report("two elements have the same id");
    const { scrollWidth, clientWidth } = document.documentElement;
    if (scrollWidth > clientWidth || (navigator.maxTouchPoints && innerWidth !== screen.width)) report("the page is too wide");
    return [...faults];
  };
})();
