import chinese from "@generated/chinese.json";

export type Language = "en" | "zh";
/** English that has its Chinese in the window's catalogue. */
type Message = keyof typeof chinese;

let current: Language = "en";

export function setLanguage(language: Language): void {
  current = language;
}

export function asLanguage(tag: string | null | undefined): Language | undefined {
  const code = tag?.toLowerCase().split(/[-_]/)[0];
  return code === "en" || code === "zh" ? code : undefined;
}

/** Keeps a user's right-to-left text from reordering the sentence around it. */
export function isolated(text: string): string {
  const rightToLeft =
    /[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
  return rightToLeft.test(text) ? `\u2068${text}\u2069` : text;
}

type Value = string | number | bigint;

function fillIn(pattern: string, values: Value[]): string {
  return pattern.replace(/\{(\d)\}/g, (_blank, index) => isolated(String(values[Number(index)])));
}

/** `message`, a literal, in the current language, with `values` put in for {0} and {1}. */
export function tr(message: Message, ...values: Value[]): string {
  return fillIn(current === "zh" ? chinese[message] : message, values);
}

export function isInAnyLanguage(text: string, message: Message): boolean {
  return text === message || text === chinese[message];
}

/** The form that suits `count`, which is {0}. */
export function trn(one: Message, many: string, count: number): string {
  return fillIn(current === "zh" ? chinese[one] : count === 1 ? one : many, [count]);
}
