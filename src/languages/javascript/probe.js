// Describes this Node as JSON. It runs on any Node, so that an old one can be named as such.
var modules = require("module");
var description = {
  program: require("fs").realpathSync(process.execPath),
  version: process.versions.node,
  modules: modules.builtinModules || [],
  strips_types: Boolean(modules.stripTypeScriptTypes && process.versions.amaro),
};
console.log(JSON.stringify(description));
