// UTF-8 in which half a surrogate pair is written as any other character is. Node's own codec would replace it.
"use strict";

function encode(text) {
  // Splitting keeps the halves, at the odd indices.
  const parts = text.split(/([\ud800-\udfff])/u).map((part, index) => {
    const code = part.charCodeAt(0);
    return Buffer.from(index % 2 ? [0xed, 0x80 | ((code >> 6) & 0x3f), 0x80 | (code & 0x3f)] : part);
  });
  return Buffer.concat(parts);
}

function decode(bytes) {
  let [text, done] = ["", 0];
  for (let at = bytes.indexOf(0xed); at >= 0; at = bytes.indexOf(0xed, done)) {
    const code = 0xd000 | ((bytes[at + 1] & 0x3f) << 6) | (bytes[at + 2] & 0x3f);
    text += bytes.toString("utf8", done, at) + String.fromCharCode(code);
    done = at + 3;
  }
  return text + bytes.toString("utf8", done);
}

module.exports = { encode, decode };
