// The one document that other sites may frame. It only reads, and nothing that it imports touches a stored key.
import { render } from "preact";
import { wake } from "../../client/wake.ts";
import { Embed } from "./views.tsx";

addEventListener("online", wake);
document.addEventListener("visibilitychange", () => document.hidden || wake());

document.body.replaceChildren();
render(<Embed query={new URLSearchParams(location.search)} />, document.body);
