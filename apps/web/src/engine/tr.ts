// All that a player reads, as whole sentences. src/base/catalogue.h has the conventions:
//
//   tr('Copied {size} cells', size)
//   trPlural('{count} cell', '{count} cells', count)

/** Gives a sentence in the player's language, with its placeholders still in it. */
export type Translation = (english: string, plural: string, count: number) => string;

const PLACEHOLDER = /\{[a-z_]+\}/g;

// Until the engine has loaded, or if it cannot.
let translation: Translation = (english, plural, count) => (count === 1 ? english : plural);

export function useTranslation(next: Translation): void {
  translation = next;
}

/** Values go to the placeholders in the order in which the English first names them. */
function fill(sentence: string, english: string, values: (string | number)[]): string {
  const names: string[] = [...new Set(english.match(PLACEHOLDER))];
  return sentence.replace(PLACEHOLDER, (name) => String(values[names.indexOf(name)] ?? name));
}

export function tr(english: string, ...values: (string | number)[]): string {
  return fill(translation(english, '', 1), english, values);
}

export function trPlural(
  one: string,
  many: string,
  count: number,
  ...values: (string | number)[]
): string {
  return fill(translation(one, many, count), `{count}${many}`, [count, ...values]);
}
