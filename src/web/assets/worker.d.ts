// What wasm-bindgen's glue defines for `worker.js`.
declare const wasm_bindgen: {
  initSync(library: { module: WebAssembly.Module }): void;
  answer(request: string): string;
};
