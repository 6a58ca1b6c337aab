// Runs in a tab before the page does. It watches the page's sockets, and lets its clock skip ahead.

window.probe = (() => {
  const realNow = performance.now.bind(performance);
  const realSetTimeout = setTimeout.bind(window);
  const longestAnimation = 1200;
  const longestGuard = 2000;
  const pingInterval = 3000;
  let skipped = 0;
  let stoppedAt;
  performance.now = () => (stoppedAt ?? realNow()) + skipped;

  // At a table, a short timer is the end of an animation or of a button's guard, and comes at once.
  window.setTimeout = (callback, delay = 0) => {
    const isGuarded = document.querySelector(":is(.request, .claim) button:disabled, .toolbar > div > :first-child:disabled");
    const isShort = delay <= (isGuarded ? longestGuard : longestAnimation);
    const skips = probe.skipsAnimations && isShort && document.querySelector(".scene");
    if (!skips) return realSetTimeout(callback, delay);
    const end = performance.now() + delay;
    return realSetTimeout(() => {
      skipped += Math.max(0, end - performance.now());
      callback();
    });
  };

  // The page ignores stray taps in a series, so each real tap bears a time long after the last.
  let taps = 0;
  const spaceOut = (event) =>
    event.isTrusted && Object.defineProperty(event, "timeStamp", { value: probe.timeBetweenTaps * ++taps });
  for (const name of ["pointerdown", "click"]) addEventListener(name, spaceOut, { capture: true });

  // The last random bytes before a socket's first message are its secret key. With it a test can read the rest.
  let lastRandom;
  const realRandom = crypto.getRandomValues.bind(crypto);
  crypto.getRandomValues = (array) => {
    lastRandom = [...realRandom(array)];
    return array;
  };

  window.WebSocket = class extends WebSocket {
    link = { secretKey: undefined, serversKey: undefined, sent: [] };

    constructor(...address) {
      super(...address);
      probe.sockets.push(this);
      this.addEventListener("message", ({ data }) => (this.link.serversKey ??= [...new Uint8Array(data)]));
    }

    send(bytes) {
      if (this.link.secretKey) this.link.sent.push([...bytes]);
      else this.link.secretKey = lastRandom;
      if (!this.isDead) super.send(bytes);
    }

    /** Falls silent with no event, as a socket on a locked iPhone does. */
    die() {
      this.isDead = true;
      this.onmessage = null;
    }
  };

  return {
    skipsAnimations: true,
    timeBetweenTaps: 10_000,
    sockets: [],

    /** The page is laid out as ever, with empty pictures of the right size. Painting would double a test's work. */
    paintNothing() {
      addEventListener("DOMContentLoaded", () => document.documentElement.style.setProperty("opacity", 0));
      for (const [{ prototype }, name] of [[HTMLImageElement, "src"], [Element, "innerHTML"]]) {
        const real = Object.getOwnPropertyDescriptor(prototype, name);
        Object.defineProperty(prototype, name, {
          ...real,
          set(text) {
            real.set.call(this, text.replace(/(<svg[^>]*>).*/s, "$1</svg>"));
          },
        });
      }
    },

    /** The page finds out when it next looks at its clock. */
    jump(milliseconds) {
      skipped += milliseconds;
    },

    /** So that a slow machine turns no tap into a hold, and no short wait into a long one. */
    stopClock() {
      stoppedAt = realNow();
    },

    startClock() {
      skipped -= realNow() - stoppedAt;
      stoppedAt = undefined;
    },

    /** Makes the page look at its clock, as it does after any input. */
    update() {
      dispatchEvent(new Event("input"));
    },

    /** Moves on one ping at a time, so that the page does not take the jump for a silent server. */
    async skip(milliseconds) {
      for (let left = milliseconds; left > 0; left -= pingInterval) {
        this.jump(pingInterval);
        this.update();
        await new Promise((go) => this.sockets.at(-1).addEventListener("message", go, { once: true }));
      }
    },

    /** Tries after every change to the page, so that it misses no state that is shown only briefly. */
    until(holds, milliseconds) {
      return new Promise((resolve, reject) => {
        const end = realNow() + milliseconds;
        const finish = (settle, value) => {
          observer.disconnect();
          clearInterval(timer);
          settle(value);
        };
        const look = () => {
          try {
            if (holds()) finish(resolve, true);
            else if (realNow() > end) finish(resolve, false);
          } catch (error) {
            finish(reject, error);
          }
        };
        const observer = new MutationObserver(look);
        const timer = setInterval(look, 25);
        observer.observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
        look();
      });
    },

    /** What a person would find: the visible control with these words, in the open dialog if there is one. */
    control(words) {
      const labels = (one) => [one.innerText, one.ariaLabel, one.firstElementChild?.alt, one.labels[0]?.innerText];
      const controls = (document.querySelector("dialog[open]") ?? document).querySelectorAll("button, input");
      return [...controls].find(
        (one) =>
          one.checkVisibility() && !one.disabled && labels(one).some((text) => text?.trim().split("\n")[0] === words),
      );
    },

    /** Scrolls to the control, and returns its middle. */
    aimAt(control) {
      control.scrollIntoView({ block: "nearest" });
      const box = control.getBoundingClientRect();
      return [box.x + box.width / 2, box.y + box.height / 2];
    },
  };
})();
