// Browsing the schema, as the server describes it through introspection.

import { post } from "./transport.js";

/**
 * @typedef {{kind: string, name: string | null, ofType: Reference}} Reference
 * @typedef {{name: string, description: string | null, type?: Reference, args?: Member[]}} Member
 * @typedef {Member & Record<"fields" | "inputFields" | "enumValues", Member[] | null>} Type
 */

const ROOTS = ["Query", "Mutation", "Subscription"];
const INTROSPECTION = `
  { __schema { types {
    name description
    fields { name description type { ...Reference } args { name type { ...Reference } } }
    inputFields { name description type { ...Reference } }
    enumValues { name description }
  } } }
  fragment Reference on __Type {
    kind name ofType { kind name ofType { kind name ofType { kind name } } }
  }`;

/** @param {HTMLElement} pane @param {HTMLInputElement} search */
export async function browseSchema(pane, search) {
  const { data, errors } = await post({ query: INTROSPECTION });
  if (errors) throw new Error(errors[0].message);
  /** @type {Type[]} */
  const types = data.__schema.types.filter(
    (/** @type {Type} */ { name }) => !name.startsWith("__"),
  );
  /** The types that led here, for Back. @type {string[]} */
  const trail = [];

  function draw() {
    const type = types.find(({ name }) => name === trail.at(-1));
    const roots = element(
      "nav",
      ...ROOTS.map(link),
      trail.length ? action("Back", () => trail.pop()) : "",
    );
    pane.replaceChildren(roots, ...(type ? describe(type) : index()));
    pane.scrollTop = 0;
  }

  /** @param {Type} type */
  function describe(type) {
    return [
      element("h2", type.name),
      element("p", type.description ?? ""),
      element("ul", ...members(type).map((member) => entry(member))),
    ];
  }

  function index() {
    const wanted = search.value.trim().toLowerCase();
    /** @param {Member} member */
    const matches = ({ name }) => name.toLowerCase().includes(wanted);
    const found = types.filter(matches).map(({ name }) => element("li", link(name)));
    const fields = wanted
      ? types.flatMap((type) =>
          members(type)
            .filter(matches)
            .map((member) => entry(member, type)),
        )
      : [];
    return [element("ul", ...found, ...fields)];
  }

  /** @param {Member} member @param {Type} [owner] */
  function entry({ name, description, type, args = [] }, owner) {
    const list = args.flatMap((arg, index) => [
      index ? ", " : "",
      arg.name,
      ": ",
      ...spell(arg.type),
    ]);
    const signature = element(
      "code",
      ...(owner ? [link(owner.name), "."] : []),
      element("b", name),
    );
    if (args.length) signature.append("(", ...list, ")");
    if (type) signature.append(": ", ...spell(type));
    return element("li", signature, element("p", description ?? ""));
  }

  /** @param {Reference} [type] @returns {(Node | string)[]} */
  function spell(type) {
    if (type?.kind === "NON_NULL") return [...spell(type.ofType), "!"];
    if (type?.kind === "LIST") return ["[", ...spell(type.ofType), "]"];
    return type?.name ? [link(type.name)] : [];
  }

  /** @param {string} name */
  function link(name) {
    return action(name, () => trail.push(name));
  }

  /** @param {string} label @param {() => unknown} step */
  function action(label, step) {
    const button = element("button", label);
    button.onclick = () => {
      step();
      draw();
      pane.querySelector("button")?.focus();
    };
    return button;
  }

  search.oninput = () => {
    trail.length = 0;
    draw();
  };
  trail.push("Query");
  draw();
}

/** @param {Type} type */
function members(type) {
  return type.fields ?? type.inputFields ?? type.enumValues ?? [];
}

/** @param {string} tag @param {...(Node | string)} children */
function element(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}
