// The names that sites let a solution use without importing them. They are globals, so any
// declaration in the file hides them.
"use strict";

function ListNode(val = 0, next = null) {
  this.val = val;
  this.next = next;
}

function TreeNode(val = 0, left = null, right = null) {
  this.val = val;
  this.left = left;
  this.right = right;
}

/** The class that sites call `Node` or `_Node`, with these links. */
function siteNode({ links, has_list: hasList }) {
  return function Node(val = 0, ...targets) {
    this.val = val;
    for (let index = 0; index < links.length; index++)
      this[links[index]] = targets[index] === undefined ? (hasList ? [] : null) : targets[index];
  };
}

function provide(name, load, owner = globalThis) {
  const settle = (value) => {
    Object.defineProperty(owner, name, { value, configurable: true, writable: true });
    return value;
  };
  Object.defineProperty(owner, name, { configurable: true, get: () => settle(load()), set: settle });
}

function install(plan, libraries) {
  for (const [name, load] of libraries.globals()) provide(name, load);

  const userModule = { exports: {}, meta: { url: `file:///${plan.name}`, main: !plan.call } };
  const userRequire = (name) => libraries.load(name) ?? require(name);
  userRequire.main = plan.call ? {} : userModule;
  userModule.parent = plan.call ? userRequire.main : null;
  Object.assign(globalThis, { ListNode, TreeNode, require: userRequire, __dirname: "/" });
  Object.assign(globalThis, { module: userModule, exports: userModule.exports, __filename: process.argv[1] });

  const classes = [ListNode, TreeNode];
  if (plan.call?.table?.name === "Node") {
    const Node = (module.exports.Node = siteNode(plan.call.table));
    Object.assign(globalThis, { Node, _Node: Node });
    classes.push(Node);
  }

  // In that shell, a program's `this` is the global object.
  for (const name of ["readline", "print", "write", "quit"]) {
    const load = () => require("./shell.js")[name];
    provide(name, load);
    if (!plan.call) provide(name, load, userModule.exports);
  }

  // What other sites call `val`.
  const alias = {
    configurable: true,
    get() {
      return this.val;
    },
    set(value) {
      this.val = value;
    },
  };
  for (const { prototype } of classes) Object.defineProperties(prototype, { value: alias, data: alias });
  if (!Set.prototype.union) require("./libraries/newer.js");
}

module.exports = { ListNode, TreeNode, install };
