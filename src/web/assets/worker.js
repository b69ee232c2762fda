// The worker. `build` puts wasm-bindgen's glue above this, in the same script.
// Its first message is the library, and each later one is a request.

/* global wasm_bindgen */

/** Milliseconds between two reports of a count's progress. */
const PAUSE = 100;
let lastReport = 0;

/** @type {(share: number, digits: string) => void} */
function reportProgress(share, digits) {
  if (Date.now() - lastReport < PAUSE) return;
  lastReport = Date.now();
  postMessage({ share, digits });
}
Object.assign(self, { reportProgress });

onmessage = ({ data }) => {
  if (typeof data === "string") postMessage({ answer: wasm_bindgen.answer(data) });
  else wasm_bindgen.initSync({ module: data });
};
