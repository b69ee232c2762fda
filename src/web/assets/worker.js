// The worker. `build` puts wasm-bindgen's glue above this, in the same script.
// Its first message is the library, and each later one is a request.

/* global wasm_bindgen */

/** @param {number} share */
const reportProgress = (share) => postMessage({ share });
Object.assign(self, { reportProgress });

onmessage = ({ data }) => {
  if (typeof data === "string") postMessage({ answer: wasm_bindgen.answer(data) });
  else wasm_bindgen.initSync({ module: data });
};
