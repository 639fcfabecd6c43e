// The examples and the user's own cases, and a custom input.

/** @import { Case, Values } from "../server/types.js" */
/** @import { Typed } from "./case-form.js" */
/** @import { Bench } from "./workbench.js" */
import { get, post } from "../server/api.js";
import { pills } from "../ui/controls.js";
import { confirmStep } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { toast } from "../ui/messages.js";
import { loadInto } from "../ui/states.js";
import { caseForm } from "./case-form.js";

/** @param {Bench} bench @param {(values: object) => unknown} run */
export function casesPanel(bench, run) {
  const { id } = bench.problem;
  const element = h("div", "stack cases");
  /** @type {Typed | undefined} */
  let custom;

  /** @param {(cases: Case[]) => number} chooseFirst The custom input comes after the last case. */
  function load(chooseFirst) {
    return loadInto(element, async () => {
      const { cases: listed } = await get("cases", { id });
      const [examples, own] = [listed.filter((it) => !it.own), listed.filter((it) => it.own)];
      const cases = [...examples, ...own];
      const names = [
        ...examples.map((_, at) => `Example ${at + 1}`),
        ...own.map((it, at) => h("span", "clipped", it.name ?? `My case ${at + 1}`)),
        [icon("plus"), "Custom input"],
      ];
      const host = h("div");
      /** What is typed in a form stays while another is shown. @type {HTMLElement[]} */
      const forms = [];
      const show = (/** @type {number} */ at) => {
        forms[at] ??= form(cases[at] ?? custom ?? { values: examples[0]?.values ?? {}, expected: null });
        fill(host, forms[at]);
      };
      return [pills("Cases", names, show, chooseFirst(cases)), host];
    });
  }

  /** @param {Typed} first */
  function form(first) {
    return caseForm(bench, first, {
      run,
      save: (typed) => save(typed, first.own ? first.values : undefined),
      async remove() {
        if (!(await confirmStep("Delete this case?", "It is taken out of its file.", "Delete"))) return;
        const { place } = await post("cases/delete", { id, values: first.values });
        toast(`Deleted from \`${place}\`.`);
        await load(() => 0);
      },
    });
  }

  /** @param {Typed} typed @param {Values} [was] The case that it replaces. */
  async function save(typed, was) {
    const { added, place } = await post(was ? "cases/edit" : "cases/add", { id, ...typed, was });
    toast(added || was ? `Saved in \`${place}\`.` : `This input is a case already: \`${place}\`.`);
    // The file has the values without their spaces.
    const plain = (/** @type {Values} */ values) => Object.entries(values).sort().join().replace(/\s/g, "");
    await load((cases) =>
      Math.max(
        0,
        cases.findIndex((it) => plain(it.values) === plain(typed.values)),
      ),
    );
  }

  load(() => 0);
  return {
    element,
    add: (/** @type {Typed} */ typed) => save(typed),
    /** @param {Typed} typed */
    tryOut(typed) {
      custom = typed;
      load((cases) => cases.length);
    },
  };
}
