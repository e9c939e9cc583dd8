// What every page can do. KNIME's views block links and the clipboard API, but allow saving a file and the copy command.
"use strict";
document.documentElement.classList.toggle("framed", window !== top);

function saveFile(name, type, parts) {
  const href = URL.createObjectURL(new Blob(parts, { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
}

function copyText(text) {
  const fill = (event) => {
    event.clipboardData.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", fill);
  const copied = document.execCommand("copy");
  document.removeEventListener("copy", fill);
  return copied;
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
      button.textContent = copyText(document.getElementById(button.dataset.copy).textContent) ? "Copied" : "Not copied";
    });
  }
});
