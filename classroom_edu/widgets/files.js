// Files on their way to and from the kernel.
import { html, useApp } from "classroom_edu/html.js";

const MAX_UPLOAD_BYTES = 5_000_000;

export function saveFile({ name, type, base64 }) {
  const bytes = Uint8Array.from(atob(base64), (char) => char.charCodeAt(0));
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([bytes], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60000);
}

export function readFile(file) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve({ name: file.name, base64: reader.result.split(",")[1] ?? "" });
    reader.onerror = () => resolve({ name: file.name });
    reader.readAsDataURL(file);
  });
}

/** A button that picks files, and awaits `onFile` for each, in the form that `Args.file` reads. */
export function FilePicker({ children, onFile, ...input }) {
  const { toast } = useApp();
  async function picked(event) {
    const files = [...event.target.files];
    event.target.value = "";
    for (const file of files) {
      if (file.size <= MAX_UPLOAD_BYTES) await onFile(await readFile(file));
      else toast(`« ${file.name} » est trop gros : ${MAX_UPLOAD_BYTES / 1e6} Mo au plus.`);
    }
  }
  return html`<label class="button">
    ${children}<input type="file" class="unseen" onChange=${picked} ...${input} />
  </label>`;
}
