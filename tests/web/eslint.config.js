// Run from the top of the tree, where .ci/run does.
import js from '@eslint/js';
import globals from 'globals';

const script = (names) => ({ sourceType: 'script', globals: { ...globals.browser, ...names } });
const readable = (names) => Object.fromEntries(names.map((name) => [name, 'readonly']));

export default [
  js.configs.recommended,
  { rules: { eqeqeq: 'error', 'prefer-const': 'error', 'no-redeclare': ['error', { builtinGlobals: false }] } },
  { files: ['src/web/page/*.js'], languageOptions: script(readable(['Tilescope', 'Module'])) },
  // Any browser must be able to say that it is too old.
  { files: ['src/web/page/{status,support}.js'], languageOptions: { ecmaVersion: 5, globals: readable(['Uint8Array']) } },
  {
    // Emscripten links these into its runtime, where a function of C has _ before its name.
    files: ['src/web/glue/*.js'],
    languageOptions: script(readable([
      'Tilescope', 'Module', 'mergeInto', 'LibraryManager', 'wasmMemory', 'getWasmTableEntry', 'UTF8ToString',
      'stringToUTF8', 'lengthBytesUTF8', 'pageFrames', 'callProgram', '_malloc', '_free', '_emscripten_get_now',
      '_page_request_frame',
    ])),
  },
  // Some of their functions run in the page.
  {
    files: ['tests/web/*.js'],
    languageOptions: { globals: { ...globals.node, ...globals.browser, ...readable(['Tilescope', 'Module']) } },
  },
];
