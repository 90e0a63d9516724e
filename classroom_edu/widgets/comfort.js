// Reading comfort: large, widely spaced text, and a voice when the device has its own.
import { html, useEffect, useState } from "classroom_edu/html.js";
import { device } from "classroom_edu/storage.js";
import { Icon } from "classroom_edu/ui.js";

export function useComfort() {
  const [value, setValue] = useState(() => device.get("comfort", {}));
  return [value, (next) => (device.set("comfort", next), setValue(next))];
}

export function Comfort({ value, onChange }) {
  const toggle = () => onChange({ ...value, large: !value.large });
  return html`<button class="quiet" aria-pressed=${!!value.large} onClick=${toggle}>
    <${Icon} name="text" /><span class="wide-only">Grand texte</span>
  </button>`;
}

// A remote voice would send the pupil's words to its maker.
const frenchVoice = () =>
  window.speechSynthesis?.getVoices().find((voice) => voice.localService && /^fr/i.test(voice.lang));

/** A button that reads `text` aloud. Nothing is drawn without an offline French voice. */
export function Speak({ text }) {
  const [voice, setVoice] = useState(frenchVoice);
  useEffect(() => {
    const look = () => setVoice(frenchVoice());
    window.speechSynthesis?.addEventListener?.("voiceschanged", look);
    return () => window.speechSynthesis?.removeEventListener?.("voiceschanged", look);
  }, []);
  function speak() {
    speechSynthesis.cancel();
    const words = new SpeechSynthesisUtterance(text);
    speechSynthesis.speak(Object.assign(words, { voice, lang: voice.lang, rate: 0.9 }));
  }
  if (!voice || !text) return null;
  return html`<button type="button" aria-label="Lire à voix haute" onClick=${speak}>
    <${Icon} name="speaker" />
  </button>`;
}
