// Describes this Node as JSON. It runs on any Node, so that an old one can be named as such.
var modules = require("module");
var description = {
  program: require("fs").realpathSync(process.execPath),
  version: "Node " + process.versions.node,
  release: parseInt(process.versions.node, 10),
  facts: {
    modules: (modules.builtinModules || []).join(" "),
    strips_types: String(Boolean(modules.stripTypeScriptTypes && process.versions.amaro)),
  },
};
console.log(JSON.stringify(description));
