// Building a question in two or three taps.
import { html, useEffect, useLayoutEffect, useRef, useState } from "classroom_edu/html.js";
import { Dialog, Icon } from "classroom_edu/ui.js";

export function Tiles({ query, onPick, onClose }) {
  const [first, setFirst] = useState([]);
  const [path, setPath] = useState([]);
  const list = useRef();
  useEffect(() => void query("tiles").then((reply) => setFirst(reply?.tiles ?? [])), []);
  const tiles = path.at(-1)?.tiles ?? first;
  useLayoutEffect(() => list.current.firstElementChild?.focus(), [tiles]);
  const open = (tile) => (tile.question ? onPick(tile.question) : setPath([...path, tile]));
  return html`<${Dialog} title=${path.at(-1)?.label ?? "De quoi veux-tu parler ?"} class="kp-tiles"
    onClose=${onClose}>
    <div class="kp-tile-list" ref=${list}>
      ${tiles.map((tile) => html`<button type="button" key=${tile.label} onClick=${() => open(tile)}>
        ${tile.question ? `${tile.label}\u00a0?` : html`${tile.label}<${Icon} name="next" />`}
      </button>`)}
    </div>
    ${path.length > 0 && html`<div class="row">
      <button type="button" onClick=${() => setPath(path.slice(0, -1))}><${Icon} name="back" />Retour</button>
    </div>`}
  <//>`;
}
