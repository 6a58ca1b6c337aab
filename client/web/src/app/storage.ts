// Browsers throw from storage when it is blocked or full. The game then goes on without it.

type Area = "localStorage" | "sessionStorage";

/** Each stored field that has the type of its default replaces it. */
export function load<Fields extends object>(area: Area, key: string, defaults: Fields): Fields {
  try {
    const stored = JSON.parse(window[area].getItem(key) ?? "{}");
    const fields = Object.entries(defaults).map(([name, value]) => [
      name,
      typeof stored[name] === typeof value ? stored[name] : value,
    ]);
    return Object.fromEntries(fields);
  } catch {
    return { ...defaults };
  }
}

/** With no value, removes the key. */
export function save(area: Area, key: string, value?: object): void {
  try {
    const text = value ? JSON.stringify(value) : null;
    if (text === null) window[area].removeItem(key);
    else if (text !== window[area].getItem(key)) window[area].setItem(key, text);
  } catch {}
}

export function keysIn(area: Area): string[] {
  try {
    return Object.keys(window[area]);
  } catch {
    return [];
  }
}
