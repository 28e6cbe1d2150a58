// Downloads the program and starts it.
'use strict';

// Emscripten's settings, and later its runtime. A test may have put arguments and print here.
var Module = window.Module ?? {};

(async () => {
  const { version, bytes } = document.currentScript.dataset;
  let received = 0;

  // Null after a failure. The size is the build's, since that of a compressed response is not.
  async function download(name, type) {
    try {
      const response = await fetch(`${name}?v=${version}`, { cache: 'no-cache' });
      if (!response.ok) throw new Error(`the host answered ${response.status}`);
      const reader = response.body.getReader();
      const parts = [];
      for (let part = await reader.read(); !part.done; part = await reader.read()) {
        parts.push(part.value);
        received += part.value.length;
        Tilescope.showProgress(received / bytes);
      }
      return new Blob(parts, { type });
    } catch (error) {
      Tilescope.failToFetch(name, error.message);
      return null;
    }
  }

  // Threads start from these copies, so they ask nothing more of the host, and match the program
  // even if the site is published anew meanwhile.
  async function instantiate(wasm, runtime, worker) {
    const runtimeAddress = URL.createObjectURL(runtime);
    const workerAddress = URL.createObjectURL(worker);
    const wasmBinary = await wasm.arrayBuffer();
    await new Promise((resolve, reject) => {
      Object.assign(Module, {
        wasmBinary,
        mainScriptUrlOrBlob: runtimeAddress,
        locateFile: (name) => (name.endsWith('.worker.js') ? workerAddress : name),
        canvas: document.getElementById('canvas'),
        onAbort: (reason) =>
          reason instanceof WebAssembly.CompileError
            ? Tilescope.failToFetch('tilescope.wasm', 'it is damaged')
            : Tilescope.stop(reason),
        onRuntimeInitialized: resolve,
      });
      const onload = () => Module.callMain ?? reject(new Error('the browser could not set up its runtime'));
      document.head.append(Object.assign(document.createElement('script'), { src: runtimeAddress, onload }));
    });
  }

  // Main returns only if no window opens.
  function runMain() {
    Module.exitCode = Module.callMain(Module.arguments ?? []);
    if (Module.exitCode === undefined) Tilescope.showProgram();
    else Tilescope.fail(Module.lastMessage ?? 'Tilescope has ended.', 'Check the address, and reload the page.');
    document.documentElement.dataset.state = Module.exitCode === undefined ? 'running' : 'ended';
  }

  Module.printErr ??= (line) => {
    Module.lastMessage = line;
    console.warn(line);
  };

  if (Tilescope.hasFailed || !(await Tilescope.isolate())) return;
  const files = await Promise.all([
    download('tilescope.wasm', 'application/wasm'),
    download('tilescope.js', 'text/javascript'),
    download('tilescope.worker.js', 'text/javascript'),
  ]);
  if (Tilescope.hasFailed) return;
  await instantiate(...files);
  for (const prepare of Tilescope.beforeMain) await prepare(Module);
  if (!Tilescope.hasFailed) runMain();
})().catch((error) => Tilescope.stop(error.message));
