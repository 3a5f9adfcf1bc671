// Each control with a `data-key` answers to that key, unless a text is being typed.

document.addEventListener("keydown", (event) => {
  const typing = document.activeElement?.matches("input:not([type=radio], [type=checkbox])");
  if (event.key === "Escape" && document.activeElement instanceof HTMLElement) {
    document.activeElement.blur();
  }
  if (typing || event.ctrlKey || event.metaKey || event.altKey) return;
  const controls = document.querySelectorAll("[data-key]");
  const control = [...controls].find((it) => it.getAttribute("data-key") === event.key);
  if (control instanceof HTMLElement) {
    event.preventDefault();
    control.closest("details")?.setAttribute("open", "");
    control.focus();
    control.click();
    if (control instanceof HTMLInputElement) control.select();
  }
});

document.querySelectorAll("[aria-current], [data-key=l]").forEach((it) => it.scrollIntoView({ block: "nearest" }));
