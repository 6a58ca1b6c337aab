// The browser's storage. Where it is blocked or full, the values go into the tab's history entry,
// which outlasts a reload but not the tab.

type Area = "localStorage" | "sessionStorage";

const inHistory: Record<string, string> = { ...globalThis.history?.state?.saved };
let hasFoundDamage = false;

function read(area: Area, key: string): string | null {
  try {
    return inHistory[key] ?? globalThis[area].getItem(key);
  } catch {
    return null;
  }
}

function write(area: Area, key: string, text: string | null): void {
  try {
    if (text === null) globalThis[area].removeItem(key);
    else if (text !== globalThis[area].getItem(key)) globalThis[area].setItem(key, text);
    delete inHistory[key];
  } catch {
    if (text === null) delete inHistory[key];
    else inHistory[key] = text;
  }
  // Safari throws if the history is changed over 100 times in 30 s, so only a real change is saved.
  if (JSON.stringify(inHistory) !== JSON.stringify(history.state?.saved ?? {})) {
    history.replaceState({ ...history.state, saved: inHistory }, "");
  }
}

function parse(text: string): Record<string, unknown> | undefined {
  try {
    const value = JSON.parse(text);
    return value?.constructor === Object ? value : undefined;
  } catch {
    return undefined;
  }
}

/**
 * Reads a stored object. A field gets its default if it is missing, has another type or doesn't fit
 * its pattern. Fields of a newer version are kept. Damaged text is first copied to another key.
 */
export function load<Fields extends object>(
  area: Area,
  key: string,
  defaults: Fields,
  patterns: Record<string, RegExp> = {},
): Fields {
  const text = read(area, key) ?? "{}";
  const stored = parse(text);
  const fields: Fields = { ...defaults, ...stored };
  const fits = (name: string, value: unknown, usual: unknown) =>
    typeof value === typeof usual && (patterns[name]?.test(String(value)) ?? true);
  const damaged = Object.entries(defaults).filter(
    ([name, usual]) => stored && name in stored && !fits(name, stored[name], usual),
  );
  if (stored && damaged.length === 0) return fields;
  const repaired = { ...fields, ...Object.fromEntries(damaged) };
  write(area, `catfish.damaged.${Date.now()}.${key}`, text);
  save(area, key, repaired);
  hasFoundDamage = true;
  return repaired;
}

/** With no value, removes the key. */
export function save(area: Area, key: string, value?: object): void {
  write(area, key, value ? JSON.stringify(value) : null);
}

export function keysIn(area: Area): string[] {
  try {
    return [...new Set([...Object.keys(globalThis[area]), ...Object.keys(inHistory)])];
  } catch {
    return Object.keys(inHistory);
  }
}

export function isStorageBlocked(): boolean {
  return Object.keys(inHistory).length > 0;
}

/** Whether damaged text was found since the last call. */
export function takeDamageReport(): boolean {
  const result = hasFoundDamage;
  hasFoundDamage = false;
  return result;
}
