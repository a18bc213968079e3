// Light or dark: the device's choice, until the player makes one.

const SLOT = "fieldoffice.theme";

export function applyTheme() {
  document.documentElement.dataset.theme = localStorage.getItem(SLOT) ?? "";
}

export function switchTheme() {
  const device = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const other = (localStorage.getItem(SLOT) ?? device) === "dark" ? "light" : "dark";
  if (other === device) localStorage.removeItem(SLOT);
  else localStorage.setItem(SLOT, other);
  applyTheme();
}
