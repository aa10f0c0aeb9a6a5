// The languages of the page, and the table form that makes a missing translation a type error.

export const LANGUAGES = ["en", "zh"] as const;

export type Language = (typeof LANGUAGES)[number];

/** The value of the `lang` attribute, which picks fonts and a screen reader's voice. */
export const LANGUAGE_TAGS: Record<Language, string> = { en: "en", zh: "zh-Hans" };

/** Declares a table of wording. English sets its shape, and Chinese must have the same. */
export function translated<Table>(tables: { en: Table; zh: NoInfer<Table> }): Record<Language, Table> {
  return tables;
}

/** The first of some language tags, such as "zh-CN", that the page speaks; English if there is none. */
export function preferredLanguage(tags: readonly string[]): Language {
  const spoken = tags.map((tag) => LANGUAGES.find((language) => tag.toLowerCase().split("-")[0] === language));
  return spoken.find(Boolean) ?? "en";
}
