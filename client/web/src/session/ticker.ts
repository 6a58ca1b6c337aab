// A Worker. Browsers slow a hidden tab's own timers until the server would drop it, but not these.

setInterval(() => postMessage(0), 1000);

export type {};
