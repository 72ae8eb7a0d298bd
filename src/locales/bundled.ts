// The one place that names a language, so that a page can be built with no other than its own.
import type { Locale } from "../model/locale.js";
import { english } from "./en/index.js";

/** For a world that names no language, and for what is said before there is a world. */
export const defaultLocale: Locale = english;
