// Runs a Python script in Pyodide under Node, with a folder of this machine as its working folder.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [pyodideFolder, library, workFolder, script] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${pyodideFolder}/pyodide.mjs`).href);
// Bytecode that records lines but not columns is much smaller.
const env = { PYTHONNODEBUGRANGES: "1" };
try {
  const pyodide = await loadPyodide({ indexURL: pyodideFolder, stdLibURL: library, env });
  pyodide.mountNodeFS("/job", workFolder);
  pyodide.FS.chdir("/job");
  await pyodide.runPythonAsync(readFileSync(script, "utf8"));
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
process.exit(0);
