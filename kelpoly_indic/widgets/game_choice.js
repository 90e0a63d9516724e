// Choosing a game, how many play it, and its options.
import { html, useState } from "classroom_edu/html.js";
import { Choice, Options } from "classroom_edu/ui.js";

/** Gives the chosen `game`, the `args` that start it, and the form in two parts. */
export function useGameChoice(games, first, sizeLabel) {
  const [key, setKey] = useState(null);
  const [changes, setChanges] = useState({});
  const game = games.find((offered) => offered.key === (key ?? first)) ?? games[0];
  const usual = Object.fromEntries(game.options.map((option) => [option.key, option.value]));
  const args = changes[game.key] ?? { game: game.key, size: game.size, options: usual };
  const change = (part) => setChanges({ ...changes, [game.key]: { ...args, ...part } });
  const which = html`<${Choice} label="Le jeu" value=${game.key} onChange=${setKey}
    choices=${games.map((offered) => [offered.key, offered.title])} />`;
  const how = html`${game.sizes.length > 1 && html`<${Choice} label=${sizeLabel} value=${args.size}
      choices=${game.sizes.map((size) => [size, size])} onChange=${(size) => change({ size })} />`}
    <${Options} options=${game.options} values=${args.options}
      onChange=${(name, value) => change({ options: { ...args.options, [name]: value } })} />`;
  return { game, args, which, how };
}
