// The one place that names a language. The build turns each import here into a file that is loaded only when it is used.
import type { Locale } from "../model/language/locale.js";
import { locale as en } from "./en/index.js";
import { locale as es } from "./es/index.js";

export const bundledLocales: ReadonlyMap<string, () => Locale> = new Map(Object.entries({ en, es }));

/** `es` for `es-MX`. */
export function bundledTagOf(tag: string): string | undefined {
  return [...bundledLocales.keys()].find((each) => each === tag.split("-")[0]);
}

/** For a world that names no language, and for what is said before there is a world. In a page, it is the page's. */
export const defaultLocale: Locale = en();
