// One match: its pad, the working of a hand, and the match under other rules.
import { alertBox, ask, button, dialog, fill, h, labelled, newKey, reporting, rulesSelect, sentence } from "./dom.js";
import { adjustmentDialog, handDialog } from "./hand.js";

const POLL_MS = 3000;

export async function showMatch(root, id) {
  const path = `/matches/${encodeURIComponent(id)}`;
  const [box, top, sheet, news] = [alertBox(), h("div"), h("div"), h("p.status", { role: "status" })];
  let match = await ask(path);

  function show(state) {
    if (state.id && state.revision >= match.revision) match = state;
    const next = match.is_over ? `The match is over: ${match.winners.join(" and ")} won.` : match.dealer && `${match.dealer} deals.`;
    fill(top, h("h1", null, match.title), h("p.soft", null, match.rules_name));
    fill(news, next && h("b", null, next), match.notices.map((notice) => h("span.notice", null, `Next: ${notice}`)));
    const lines = sheet.querySelectorAll("tr").length;
    fill(sheet, match.pads.map(table));
    if (lines && sheet.querySelectorAll("tr").length > lines) scrollTo(0, document.body.scrollHeight);
  }

  function table(pad) {
    const line = (row, title) => h("tr", null, h("th", { scope: "row" }, title ?? row.title), row.cells.map((cell) => h("td", null, cell)));
    const opener = (row, index) => h("button.line", { type: "button", onclick: () => explain(index) },
      h("span.soft", null, row.number), ` ${row.title}`, row.has_warning && h("span.flag", { title: "It has a warning" }, " !"), row.marks && h("small", null, row.marks));
    return h("table.pad", null,
      match.pads.length > 1 && h("caption", null, pad.title),
      h("thead", null, h("tr", null, h("td"), match.players.map((name) => h("th", { scope: "col" }, name))), pad.head.map((row) => line(row))),
      h("tbody", null, pad.body.map((row, index) => line(row, opener(row, index))),
        pad.body.length === 0 && h("tr", null, h("td.empty", { colSpan: match.players.length + 1 }, "No hands yet. Add the first below."))),
      h("tfoot", null, pad.foot.map((row) => line(row))));
  }

  // A change names the revision that its author saw, and has a key of its own, so that a repeat does nothing.
  function changer(index, revision = match.revision) {
    const key = newKey();
    return async (change) => {
      try {
        show(await ask(`${path}/changes`, { key, revision, index, ...change }));
      } catch (error) {
        if (error.status !== 409) throw error;
        show(await ask(path));
        if (index !== undefined) throw new Error("Someone else has changed this match, so nothing was saved. Close this, and open the hand again.");
        revision = match.revision;
        const last = match.pads[0].body.at(-1);
        throw new Error(`Someone else has just changed this match${last ? `; its last line is “${last.title}”` : ""}. Yours is not saved. Save again to add it.`);
      }
    };
  }

  const explain = reporting(box, async (index) => {
    const hand = await ask(`${path}/hands/${index}`);
    const [save, problem] = [changer(index, hand.revision), alertBox()];
    const correct = () => {
      opened.close();
      if (hand.entry.amounts) adjustmentDialog(match.players, hand.entry, save);
      else handDialog(path, match.players, index, hand.entry.cells, save);
    };
    const remove = reporting(problem, async () => {
      if (!confirm("Delete this line? The scores after it will be worked out again.")) return;
      await save({});
      opened.close();
    });
    const opened = dialog("The working", h("p", null, sentence(hand.title)),
      hand.entry.cells.note && !hand.entry.amounts && h("p.soft", null, hand.entry.cells.note),
      hand.warnings.map((text) => h("p.notice", null, sentence(text))),
      hand.workings.length === 0 && h("p", null, "Nobody scores."),
      hand.workings.map((group) => h("table.working", null, h("caption", null, group.heading),
        group.lines.map(([amount, label, sum]) => h("tr", null, h("td", null, amount), h("th", { scope: "row" }, label, h("small", null, sum)))))),
      problem, h("div.row", null, button("Correct", correct), button("Delete", remove, ".danger")));
  });

  const underOthers = reporting(box, async () => {
    const [result, problem] = [h("div"), alertBox()];
    const look = reporting(problem, async (rules) => {
      fill(result);
      const found = await ask(`${path}/under?${new URLSearchParams({ rules })}`);
      fill(result,
        h("table.pad", null, h("thead", null, h("tr", null, h("td", null, "Final totals"), match.players.map((name) => h("th", { scope: "col" }, name)))),
          found.finals.map((each) => h("tr", null, h("th", { scope: "row" }, each.rules, h("small", null, `${each.winners.join(" and ")} wins`)), each.final.map((total) => h("td", null, total))))),
        h("p", null, found.verdict),
        h("ul.list", null, found.changes.map((each) => h("li", null, h("b", null, `${each.doubt ? "? " : ""}${each.number} ${each.title}`),
          h("div", null, each.shifts), h("small", null, each.causes.join("; ")), h("small", null, each.doubt)))));
    });
    dialog("Under other rules", labelled("Rules", rulesSelect(await ask("/catalogue"), "", look), "Save your own on the Rules page to see them here."), problem, result);
  });

  const removeMatch = reporting(box, async () => {
    if (!confirm("Delete the whole match? This cannot be undone.")) return;
    await ask(`${path}?revision=${match.revision}`, undefined, "DELETE");
    location.hash = "#/";
  });

  const download = (ending, label) => h("a.button", { href: `/api${path}/sheet.${ending}`, download: "" }, label);
  fill(root, top, sheet, box,
    h("div.bottom", null, news, button("Add a hand", () => handDialog(path, match.players, undefined, {}, changer()), ".main")),
    h("div.row", null, button("Under other rules", underOthers), button("Adjustment", () => adjustmentDialog(match.players, { cells: {}, amounts: {} }, changer()))),
    h("div.row", null, download("csv", "CSV"), download("xlsx", "Excel"), download("html", "Page with chart"), button("Delete match", removeMatch, ".danger")));
  show(match);

  const timer = setInterval(async () => {
    if (!root.isConnected) return clearInterval(timer);
    const state = document.hidden ? {} : await ask(`${path}?unless=${match.revision}`).catch(() => ({}));
    if (state.id) show(state);
  }, POLL_MS);
}
