/** Keeps a double click or a held key from doing more than was meant, on every screen. */
export function ignoreRepeatedPresses(): void {
  // Ignores the later clicks of a double click if they would press a control that the first one brought up, or send a
  // button's request again. Any other button may be tapped as fast as a player likes.
  let pressed: Element | null;
  addEventListener(
    "click",
    (event) => {
      const control = (event.target as Element).closest("button, a");
      if (event.detail < 2) pressed = control;
      else if (control && (control !== pressed || control.matches("[aria-busy]"))) {
        event.preventDefault();
        event.stopPropagation();
      }
    },
    { capture: true },
  );
  // Ignores the repeats of a held Enter key, which would make one move after another.
  addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter") event.preventDefault();
  });
}
