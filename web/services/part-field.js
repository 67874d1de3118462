/**
 * Which part of a screen is on show. It is in the address, so that a link can open one.
 * @param {URLSearchParams} query
 * @param {string} label
 * @param {Field["options"]} options the first is on show unless the address names another
 * @param {(part: string) => void} open
 * @returns {BoundField}
 */
export function partField(query, label, options, open) {
  const { value } = options.find((option) => option.value === query.get("part")) ?? options[0];
  return { name: "part", label, value, options, enter: async (part) => open(part) };
}
