// The part of lodash 4.17.21 that solutions use most. Sites provide it as `_`.
"use strict";

const { absent } = require("../gaps.js");
const { checked } = require("./arguments.js");
const { chaining } = require("./chain.js");

const LACKING = `after ary assign assignIn assignInWith assignWith at attempt before bind bindAll bindKey
  camelCase capitalize castArray cloneDeepWith cloneWith cond conforms conformsTo create curry curryRight
  debounce deburr defaultTo defaults defaultsDeep defer delay differenceBy differenceWith divide
  dropRightWhile dropWhile eachRight endsWith entriesIn eq escape escapeRegExp extend extendWith findKey
  findLastKey flatMapDeep flatMapDepth flattenDepth flip flow flowRight forEachRight forIn forInRight forOwn
  forOwnRight functions functionsIn gt gte has hasIn initial intersectionBy intersectionWith invertBy invoke
  invokeMap isArguments isArrayBuffer isArrayLike isArrayLikeObject isBoolean isBuffer isDate isElement
  isEqualWith isError isFinite isFunction isInteger isLength isMap isMatch isMatchWith isNaN isNative isNull
  isObject isObjectLike isPlainObject isRegExp isSafeInteger isSet isSymbol isTypedArray isUndefined
  isWeakMap isWeakSet iteratee kebabCase keysIn lastIndexOf lowerCase lowerFirst lt lte mapKeys matches
  matchesProperty merge mergeWith method methodOf mixin multiply negate noConflict noop now nth nthArg omit
  omitBy once over overArgs overEvery overSome pad padEnd padStart parseInt partial partialRight pick pickBy
  property propertyOf pullAll pullAllBy pullAllWith pullAt rearg reduceRight replace rest result
  runInContext sampleSize set setWith slice snakeCase sortedLastIndexOf sortedUniqBy split spread startCase
  startsWith stubArray stubFalse stubObject stubString stubTrue subtract takeRightWhile takeWhile tap
  template templateSettings throttle thru toArray toFinite toInteger toLength toLower toNumber toPairsIn
  toPath toPlainObject toSafeInteger toString toUpper transform trim trimEnd trimStart truncate unary unescape
  unionBy unionWith uniqWith uniqueId unset unzipWith update updateWith upperCase upperFirst valuesIn words
  wrap xor xorBy xorWith zipObjectDeep zipWith`.split(/\s+/);

const table = {
  ...require("./arrays.js").table,
  ...require("./collections.js").table,
  ...require("./numbers.js").table,
  ...require("./objects.js").table,
};
const functions = Object.fromEntries(Object.entries(table).map(([name, own]) => [name, checked(name, own)]));
const begin = chaining(functions, LACKING.join(" "));

function lodash(value) {
  return begin(value, false);
}

for (const name of LACKING) lodash[name] = absent("lodash", `_.${name}`);
module.exports = Object.assign(lodash, functions, {
  VERSION: "4.17.21",
  _: lodash,
  chain: (value) => begin(value, true),
});
