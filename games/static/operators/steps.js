// Stepping through a game that is over, with the slider or the arrow keys.
document.addEventListener("change", ({ target }) => target.closest(".fo-steps")?.submit());

document.addEventListener("keydown", (event) => {
  const step = { ArrowLeft: "prev", ArrowRight: "next" }[event.key];
  if (!step || event.altKey || event.metaKey || event.target.matches("input, textarea")) return;
  document.querySelector(`.fo-steps a[rel=${step}]`)?.click();
});
