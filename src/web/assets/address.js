// The address holds all that the page knows, so it can be shared, and a reload loses
// nothing. It is all after the `#`, which a browser sends to no one.

/** @typedef {Record<string, string | number | false | undefined>} Changes */

/** @param {string} key */
export const recall = (key) => new URLSearchParams(location.hash.slice(1)).get(key) ?? undefined;

/** A whole number from the address, where anything may stand. @type {(key: string, otherwise: number, most?: number) => number} */
export function recallNumber(key, otherwise, most = Infinity) {
  const number = Number(recall(key));
  return Number.isInteger(number) && number >= 0 && number <= most ? number : otherwise;
}

/** The address with some values changed. False or undefined takes one out. @param {Changes} changes */
function addressWith(changes) {
  const values = new URLSearchParams(location.hash.slice(1));
  for (const [key, value] of Object.entries(changes)) {
    if (value === undefined || value === false) values.delete(key);
    else values.set(key, String(value));
  }
  return `#${values}`;
}

/** Notes a change that the page is showing already. @param {Changes} changes */
export const remember = (changes) => history.replaceState(null, "", addressWith(changes));

/** Goes somewhere new, from which the Back button returns. @param {Changes} changes */
export function visit(changes) {
  location.hash = addressWith(changes);
}
