// The row of small tools: the rules in short, the rounds played, the sound.
import { html, useState } from "classroom_edu/html.js";
import { Speak } from "classroom_edu/comfort.js";
import { Dialog, Icon } from "classroom_edu/ui.js";
import { History } from "indic_edu/ending.js";
import { SoundSwitch } from "indic_edu/sound.js";
import { ICONS } from "indic_edu/words.js";

const CLUES = [
  "Les Indics connaissent l'énigme. Les Détectives doivent la trouver.",
  "Chacun son tour, un Indic joue sa carte et donne l'indice qu'elle demande.",
  "Interdit : dire l'énigme, un mot de sa famille ou sa traduction.",
  "Un mime, un bruitage ou un dessin dure 10 secondes. On peut aussi lancer le chrono si quelqu'un est trop long.",
];
const POINTS = [
  "Après chaque indice, chaque Détective a droit à une seule réponse.",
  "Trouvé ? 1 point pour le Détective, 2 pour le dernier Indic, 1 pour l'Indic d'avant. Puis les rôles tournent.",
];
const RULES = {
  classic: [...CLUES, ...POINTS],
  easy: [...CLUES, ...POINTS, "Facile : la catégorie est annoncée, et une lettre de plus apparaît à chaque tour de table."],
  expert: [...CLUES, ...POINTS, "Expert : celui qui choisit l'énigme retire une carte Indice en secret."],
  cooperative: [
    ...CLUES,
    "Après chaque indice, les Détectives se mettent d'accord sur une seule réponse.",
    "Trouvé ? On passe à une autre énigme avec les cartes qui restent. Trouvez-en le plus possible avec les 12 cartes !",
  ],
  solo: [
    "Tu es Détective. L'ordinateur te donne des indices, du plus dur au plus facile.",
    "Après chaque indice, écris une réponse ou demande l'indice suivant.",
    "Tu gagnes 5 points si tu trouves au premier indice, 4 au deuxième, et ainsi de suite.",
    "Si ta réponse est presque juste, tu peux la corriger une fois.",
  ],
};

export function Tools({ game }) {
  const [open, setOpen] = useState(null);
  const close = () => setOpen(null);
  const rules = RULES[game.view.variant ?? "solo"];
  return html`<div class="indic-tools">
    <button class="quiet" onClick=${() => setOpen("rules")}><${Icon} path=${ICONS.help} />Règles</button>
    <button class="quiet" onClick=${() => setOpen("history")}><${Icon} path=${ICONS.history} />Déjà joué</button>
    <${SoundSwitch} />
    ${open === "rules" && html`<${Dialog} class="indic-closeup" title="Les règles" onClose=${close}>
      <ol class="stack">${rules.map((rule) => html`<li>${rule}</li>`)}</ol>
      <${Speak} text=${rules.join(" ")} />
    <//>`}
    ${open === "history" && html`<${Dialog} class="indic-history" title="Déjà joué" onClose=${close}>
      <${History} game=${game} />
    <//>`}
  </div>`;
}
