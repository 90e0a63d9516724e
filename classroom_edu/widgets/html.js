// Preact with tagged templates: no build step, and interpolated text is never read as markup.
import htm from "classroom_edu/vendor/htm.js";
import { useContext } from "classroom_edu/vendor/hooks.js";
import { createContext, h } from "preact";

export * from "classroom_edu/vendor/hooks.js";
export const html = htm.bind(h);
export const AppContext = createContext(null);

/** `{call, attempt, go, toast, now, load, signIn, teacher, route}`: see shell.js. */
export const useApp = () => useContext(AppContext);
