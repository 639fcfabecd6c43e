// The libraries that sites provide: the real one where the user has it, and otherwise its stand-in.
"use strict";

const { absent, onGap, refuse } = require("./gaps.js");

const SCOPE = "@datastructures-js/";

/** What each package of @datastructures-js exports. */
const CONTAINERS = {
  "binary-search-tree": "AvlTree AvlTreeNode BinarySearchTree BinarySearchTreeNode",
  deque: "Deque",
  graph: "DirectedGraph Graph",
  heap: "Heap MaxHeap MinHeap",
  "linked-list": "DoublyLinkedList DoublyLinkedListNode LinkedList LinkedListNode",
  "priority-queue": "MaxPriorityQueue MinPriorityQueue PriorityQueue",
  queue: "Queue",
  set: "EnhancedSet",
  stack: "Stack",
  trie: "Trie TrieNode",
};

function standIn(name) {
  const file = name === "heap" || name === "priority-queue" ? "priority-queue" : "queues";
  const lacking = CONTAINERS[name].split(" ").map((own) => [own, absent(SCOPE + name, own)]);
  return require(`./containers/${file}.js`)[name] ?? Object.fromEntries(lacking);
}

class Libraries {
  #folders;
  #readCode;
  #queues = null;

  /** `folders` has the folder of each package that is installed. `readCode` gives the solution's text. */
  constructor(folders, readCode) {
    this.#folders = folders;
    this.#readCode = readCode;
  }

  /** Each name that needs no import, with a function that loads its value. */
  globals() {
    const loaders = ([name, exported]) =>
      exported.split(" ").map((own) => [own, () => this.#container(name)[own]]);
    return [["_", () => this.#lodash()], ...Object.entries(CONTAINERS).flatMap(loaders)];
  }

  /** What `require(name)` gives, or nothing if the name is not one of these libraries. */
  load(name) {
    if (name.startsWith(SCOPE)) return this.#container(name.slice(SCOPE.length));
    const [isLodash, part] = /^lodash(?:-es)?(?:[./](.+?)(?:\.js)?)?$/.exec(name) ?? [];
    if (!isLodash) return undefined;
    const whole = this.#lodash();
    if (!part) return whole;
    // A package such as `lodash.clonedeep` has its function's name in lower case.
    const own = Object.keys(whole).find((key) => key === part || name === `lodash.${key.toLowerCase()}`);
    if (own) return whole[own];
    return this.#folders.lodash
      ? require(`${this.#folders.lodash}/${part}`)
      : refuse("lodash", `\`${name}\``);
  }

  /** Call this when a case or the program has ended, before its answer counts. */
  endCase() {
    this.#queues?.endCase();
  }

  #lodash() {
    return this.#real("lodash") ?? require("./lodash/index.js");
  }

  #real(name) {
    const folder = this.#folders[name];
    try {
      return folder ? require(folder) : null;
    } catch (error) {
      return refuse(null, `${name}, and the one in ${folder} does not load: ${error.message.split("\n")[0]}`);
    }
  }

  #container(name) {
    const real = this.#real(SCOPE + name);
    if (name !== "priority-queue") return real ?? standIn(name);
    if (!this.#queues) {
      const isOlder = real && !real.MinPriorityQueue.fromArray;
      const newer = real && !isOlder ? real : standIn(name);
      const older = isOlder ? real : require("./containers/priority-queue-5.js");
      this.#queues = require("./containers/versions.js").bothVersions(newer, older, this.#readCode());
    }
    return this.#queues.classes;
  }
}

module.exports = { CONTAINERS, Libraries, onGap };
