// The address of a view: `#/SCREEN/ID?QUERY`.

export function currentAddress() {
  const [path, ...query] = location.hash.replace(/^#\/?/, "").split("?");
  const [screen, id = ""] = path.split("/");
  return { screen: screen || "problems", id: decoded(id), query: new URLSearchParams(query.join("?")) };
}

/** @param {string} screen @param {string} [id] */
export function address(screen, id) {
  return id ? `#/${screen}/${encodeURIComponent(id)}` : `#/${screen}`;
}

/** Notes a choice in the address, so that a reload keeps it. An empty value is left out. @param {Record<string, string>} values */
export function noteInAddress(values) {
  const { screen, id, query } = currentAddress();
  for (const [name, value] of Object.entries(values)) {
    if (value) query.set(name, value);
    else query.delete(name);
  }
  history.replaceState(null, "", address(screen, id) + (query.size ? `?${query}` : ""));
}

/** @param {string} text */
function decoded(text) {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}
