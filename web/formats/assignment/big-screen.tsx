import type { JSX } from "preact";
import type { FormatScreens } from "../../features/contests/format.ts";

// The room's screen never turns to an assignment. These are for a link to it, and name nobody.

const says = (text: string) => (): JSX.Element => <h2 class="big-screen-message">{text}</h2>;

export default {
  tagline: () => "",
  Playing: says("This assignment waits on your home page."),
  Finished: says("This assignment has ended."),
} satisfies FormatScreens["big-screen"];
