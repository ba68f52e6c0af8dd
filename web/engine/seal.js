/** Takes from a worker every way to reach the network or storage, before it runs a learner's code. */

const MOST_MEMORY = 512 * 2 ** 20;
const PAGE_BYTES = 2 ** 16;

// The language's own objects, and the few of the browser's that Python needs once it has started.
// Listing what stays means that whatever browsers add later is taken away too.
const KEPT = `
  Array ArrayBuffer BigInt BigInt64Array BigUint64Array Boolean DataView Date Error
  FinalizationRegistry Float32Array Float64Array Function Infinity Int8Array Int16Array Int32Array JSON Map
  Math NaN Number Object Promise Proxy RangeError Reflect RegExp Set String Symbol TypeError
  Uint8Array Uint8ClampedArray Uint16Array Uint32Array WeakMap WeakRef WeakSet WebAssembly
  globalThis isFinite isNaN parseFloat parseInt undefined
  TextDecoder TextEncoder console crypto performance postMessage`.split(/\s+/);

function removeGlobals() {
  for (let at = globalThis; at !== Object.prototype; at = Object.getPrototypeOf(at)) {
    for (const name of Object.getOwnPropertyNames(at)) {
      if (!KEPT.includes(name)) Reflect.deleteProperty(at, name);
    }
  }
}

/** Every function leads to a constructor that compiles text, and text could hold an `import()`. */
function removeCompilers() {
  for (const each of [() => {}, async () => {}, function* () {}, async function* () {}]) {
    Reflect.deleteProperty(Object.getPrototypeOf(each), "constructor");
  }
  // Pyodide calls functions through `Function.prototype`, and needs nothing else of it.
  const standIn = Object.assign(() => {}, { prototype: Function.prototype });
  Reflect.set(globalThis, "Function", standIn);
}

/** Python then raises MemoryError, long before a phone would close the tab. */
function limitMemory() {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + Number(pages) * PAGE_BYTES > MOST_MEMORY) throw new RangeError();
    return grow.call(this, pages);
  };
}

export function seal() {
  limitMemory();
  removeCompilers();
  removeGlobals();
}
