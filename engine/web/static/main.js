import { alertBox, fill, h, reporting } from "./dom.js";
import { showMatch } from "./match.js";
import { showMatches } from "./matches.js";
import { showWorkbench } from "./workbench.js";

function route() {
  const [, page, id] = location.hash.split("/");
  // Each page gets an element of its own, and its timers stop once that has left the document.
  const root = h("div", null, h("p.soft", null, "Loading…"));
  const box = alertBox();
  fill(document.querySelector("main"), box, root);
  document.querySelectorAll("dialog").forEach((each) => each.close());
  document.querySelectorAll("nav a").forEach((link, index) => link.setAttribute("aria-current", (page === "rules") === (index === 1) ? "page" : "false"));
  document.body.classList.toggle("wide", page === "rules");
  const show = page === "rules" ? showWorkbench : page === "match" ? showMatch : showMatches;
  reporting(box, () => show(root, id).catch((error) => {
    fill(root, h("a", { href: "#/" }, "Back to the matches"));
    throw error;
  }))();
}

addEventListener("hashchange", route);
route();
