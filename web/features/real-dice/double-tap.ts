/**
 * A capturing click handler that drops the second half of a double tap. Each step at real tables puts another button where the
 * last one was, and that button must be seen before it is pressed.
 */
export function dropSecondTap(event: MouseEvent): void {
  if (event.detail < 2) return;
  event.preventDefault();
  event.stopPropagation();
}
