// The way into the class: one step to open it, then a QR code, an address and a code.
import { html, useApp } from "classroom_edu/html.js";
import { Choice, Confirm, Svg } from "classroom_edu/ui.js";

export const shortAddress = (address) => address.replace(/^http:\/\/|\/$/g, "");
export const isOpen = ({ open, network }) => open && (network.open || !network.can_change);

function Unreachable({ network }) {
  return html`<p class="error" role="alert">
    ${network.open
      ? "Cet ordinateur n'est relié à aucun réseau. Connectez-le au même wifi que les tablettes."
      : "Les tablettes ne peuvent pas joindre cet ordinateur. Relancez le programme avec " +
        "« python start.py », sans autre option."}
  </p>`;
}

export function Invitation({ invitation }) {
  const { call } = useApp();
  const { code, address, qr, network } = invitation;
  if (!isOpen(invitation)) {
    return html`<button class="big primary" onClick=${() => call("open")}>
        Ouvrir la classe aux tablettes
      </button>
      <p class="soft">
        Les appareils du même réseau pourront alors rejoindre la classe, avec son code.
        ${!network.open && " Si l'ordinateur vous le demande, autorisez l'accès au réseau."}
      </p>`;
  }
  return html`<div class="invitation">
    ${qr && html`<div class="invitation-qr">
      <${Svg} markup=${qr} role="img" aria-label="QR code pour rejoindre la classe" />
    </div>`}
    <div class="invitation-words">
      ${address
        ? html`<p>Scanne le QR code, ou tape l'adresse <b>${shortAddress(address)}</b></p>`
        : html`<${Unreachable} network=${network} />`}
      <p>Code de la classe <b class="invitation-code">${code}</b></p>
    </div>
  </div>`;
}

/** For the teacher's eyes: what to check, and the ways to close again. */
export function InvitationHelp({ invitation }) {
  const { call } = useApp();
  const { address, network } = invitation;
  return html`${isOpen(invitation) && html`<details class="invitation-help">
      <summary>Les tablettes n'arrivent pas à se connecter ?</summary>
      <ol class="stack">
        <li>Les tablettes et cet ordinateur doivent être sur <b>le même wifi</b>, sans VPN.</li>
        <li>Tapez l'adresse en entier dans la barre d'adresse, avec « http:// » et non « https:// ».</li>
        <li>Le <b>pare-feu</b> de cet ordinateur doit autoriser Python. Sous Windows, déclarez
          ${" "}ce wifi comme « réseau privé ».</li>
        <li>Certains wifis d'école isolent les appareils. Utilisez alors le
          ${" "}<b>partage de connexion</b> de cet ordinateur ou un petit routeur, même sans Internet.</li>
        <li>Cet ordinateur doit rester allumé, sans se mettre en veille.</li>
      </ol>
      ${network.addresses.length > 1 && html`<${Choice} value=${address}
        label="Cet ordinateur a plusieurs adresses : essayez-en une autre"
        choices=${network.addresses.map((other) => [other, shortAddress(other)])}
        onChange=${(other) => call("address", { address: other })} />`}
    </details>`}
    <div class="row">
      ${isOpen(invitation) && html`<button onClick=${() => call("close")}>Fermer les entrées</button>`}
      ${network.open && network.can_change && html`<${Confirm} yes="Couper le réseau"
        question="Les tablettes ne pourront plus joindre cet ordinateur. Les parties sont gardées."
        onConfirm=${() => call("close_network")}>Couper le réseau<//>`}
    </div>`;
}
