// The entry of embed.html, the one document that other sites may frame. Nothing that it imports touches a stored key.
import { render } from "preact";
import { wakeOnReturn } from "./client/wake.ts";
import { provideFormats } from "./features/contests/format.ts";
import { Embed } from "./features/embed/views.tsx";
import { FORMATS } from "./formats/index.ts";

wakeOnReturn();
provideFormats(FORMATS);
document.body.replaceChildren();
render(<Embed />, document.body);
