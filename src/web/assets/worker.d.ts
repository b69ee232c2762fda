// What wasm-bindgen's glue defines for `worker.js`.
declare const wasm_bindgen: {
  initSync(library: { module: ArrayBuffer }): void;
  answer(request: string): string;
};
