// The languages of the page.

export const LANGUAGES = ["en", "zh"] as const;

export type Language = (typeof LANGUAGES)[number];

/** The value of the `lang` attribute, which picks fonts and a screen reader's voice. */
export const LANGUAGE_TAGS: Record<Language, string> = { en: "en", zh: "zh-Hans" };

/** The first of some language tags, such as "zh-CN", that the page speaks; English if there is none. */
export function preferredLanguage(tags: readonly string[]): Language {
  const spoken = tags.map((tag) => LANGUAGES.find((language) => tag.toLowerCase().split("-")[0] === language));
  return spoken.find(Boolean) ?? "en";
}
