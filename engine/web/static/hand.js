// The dialogs that enter a line. The server says which fields a hand has, after every change.
import { alertBox, ask, dialog, fill, h, labelled, queue, reporting, sentence } from "./dom.js";
import { fieldElement, signedInput } from "./fields.js";

export function handDialog(path, players, index, cells, save) {
  const [usual, rare, outcome, box] = [h("div"), h("div"), h("div.outcome", { role: "status" }), alertBox()];
  const more = h("details", null, h("summary", null, "More"), rare);
  const inTurn = queue();
  let fields = [];
  let drawn = new Map();

  // `next` makes the new value from the field's value as it is by then.
  const change = (heading, next) => inTurn(reporting(box, async () => {
    const value = next?.(fields.find((field) => field.heading === heading)?.value);
    const answer = await ask(`${path}/form`, { index, cells, heading, value });
    ({ cells, fields } = answer);
    draw();
    if (!heading && fields.some((field) => field.is_rare && cells[field.heading])) more.open = true;
    fill(outcome,
      answer.scores && h("div.scores", null, players.map((name, at) => h("span", null, h("small", null, name), h("b", null, answer.scores[at])))),
      answer.problems.slice(0, 1).map((text) => h("p.soft", null, sentence(text))),
      answer.warnings?.map((text) => h("p.notice", null, sentence(text))));
  }));

  // A field is drawn again only if it has changed, and never while it is being typed in.
  function draw() {
    const focused = document.activeElement;
    const before = drawn;
    drawn = new Map(fields.map((field) => {
      const [old, form] = [before.get(field.heading), JSON.stringify(field)];
      const isKept = old && (old.form === form || (focused.tagName === "INPUT" && old.element.contains(focused)));
      return [field.heading, isKept ? old : { form, element: fieldElement(field, (next) => change(field.heading, next)) }];
    }));
    for (const [holder, isRare] of [[usual, false], [rare, true]]) {
      const wanted = fields.filter((field) => field.is_rare === isRare).map((field) => drawn.get(field.heading).element);
      [...holder.children].filter((child) => !wanted.includes(child)).forEach((child) => child.remove());
      wanted.forEach((element, at) => holder.children[at] === element || holder.insertBefore(element, holder.children[at] ?? null));
    }
    if (!focused.isConnected) [...opened.querySelectorAll("[data-key]")].find((each) => each.dataset.key === focused.dataset.key)?.focus();
  }

  const submit = (event) => {
    event.preventDefault();
    inTurn(reporting(box, async () => {
      await save({ cells });
      opened.close();
    }));
  };
  const opened = dialog(index === undefined ? "New hand" : "Correct the hand",
    h("form", { onsubmit: submit }, usual, more, h("div.bottom", null, outcome, box, h("button.main", null, "Save"))));
  change("");
}

export function adjustmentDialog(players, entry, save) {
  const amounts = Object.fromEntries(Object.entries(entry.amounts).map(([name, amount]) => [name, String(amount || "")]));
  const [note, box] = [h("input", { value: entry.cells.note ?? "", maxLength: 200 }), alertBox()];
  const submit = reporting(box, async (event) => {
    event.preventDefault();
    await save({ cells: { note: note.value }, amounts });
    opened.close();
  });
  const opened = dialog("Adjustment", h("form", { onsubmit: submit },
    players.map((name) => h("div.each", null, h("span", null, name), signedInput(name, amounts[name] ?? "", (text) => (amounts[name] = text)))),
    labelled("Note", note), h("div.bottom", null, box, h("button.main", null, "Save"))));
}
