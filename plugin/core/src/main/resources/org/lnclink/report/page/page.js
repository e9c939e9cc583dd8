// What every page can do. KNIME's views block links and the clipboard API, but save files and copy a selection.
"use strict";
function saveFile(name, type, parts) {
  const href = URL.createObjectURL(new Blob(parts, { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
}

addEventListener("DOMContentLoaded", () => {
  for (const button of document.querySelectorAll("figure button")) {
    button.hidden = false;
    button.addEventListener("click", () => {
      const bytes = atob(button.previousElementSibling.src.split(",")[1]);
      saveFile(button.dataset.file, "image/svg+xml", [Uint8Array.from(bytes, (byte) => byte.charCodeAt(0))]);
    });
  }
  for (const button of document.querySelectorAll("button[data-copy]")) {
    button.hidden = false;
    button.addEventListener("click", () => {
      getSelection().selectAllChildren(document.getElementById(button.dataset.copy));
      button.textContent = document.execCommand("copy") ? "Copied" : "Selected: now copy it";
    });
  }
});
